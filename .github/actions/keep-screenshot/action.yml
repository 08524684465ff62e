name: Keep the screenshot
description: What .ci/smoke saw last
runs:
  using: composite
  steps:
    - uses: actions/upload-artifact@v5
      with:
        name: screenshot-${{ github.job }}
        path: screenshot.png
