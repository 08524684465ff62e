# Builds every package for a tag such as v1.2.3, into a draft release.
# Each is signed if its secrets are set; docs/platforms.md lists them.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  linux:
    # The oldest system with WebKitGTK 4.1, since a package runs on none older than it was built on.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - name: Install what the AppImage takes along
        run: |
          sudo apt-get update
          sudo apt-get install -y librsvg2-dev patchelf libfuse2 xdg-utils gstreamer1.0-plugins-good
      - run: cargo xtask bundle
      - run: cargo xtask bundle --config src-tauri/linux/appimage.json
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm
            target/release/bundle/appimage/*.AppImage

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - name: Build, and sign if there is a certificate
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $signing = @{}
          if ($env:CERTIFICATE) {
            $file = Join-Path $env:RUNNER_TEMP certificate.pfx
            [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
            $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
            $imported = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password
            $signing = @{
              certificateThumbprint = ($imported | Where-Object HasPrivateKey)[0].Thumbprint
              digestAlgorithm = 'sha256'
              timestampUrl = 'http://timestamp.digicert.com'
            }
          }
          $config = Join-Path $env:RUNNER_TEMP signing.json
          @{ bundle = @{ windows = $signing } } | ConvertTo-Json -Depth 3 | Set-Content $config
          cargo xtask bundle --config $config
      - uses: actions/upload-artifact@v5
        with:
          name: windows
          if-no-files-found: error
          path: target/release/bundle/nsis/*.exe

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
        with:
          targets: aarch64-apple-darwin x86_64-apple-darwin
      - name: Build, and sign and notarise if there are secrets
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        # A missing secret arrives empty, and Tauri would try to use it.
        run: |
          [ -n "$APPLE_CERTIFICATE" ] || unset APPLE_CERTIFICATE APPLE_CERTIFICATE_PASSWORD APPLE_SIGNING_IDENTITY APPLE_ID
          [ -n "$APPLE_ID" ] || unset APPLE_ID APPLE_PASSWORD APPLE_TEAM_ID
          cargo xtask bundle --target universal-apple-darwin
      - uses: actions/upload-artifact@v5
        with:
          name: macos
          if-no-files-found: error
          path: target/universal-apple-darwin/release/bundle/dmg/*.dmg

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Build, and sign if there is a keystore
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/release.jks"
            base64 --decode <<<"$KEYSTORE" >"$ANDROID_KEYSTORE"
          fi
          NDK_HOME="$ANDROID_NDK_LATEST_HOME" cargo xtask android
      - uses: actions/upload-artifact@v5
        with:
          name: android
          if-no-files-found: error
          path: |
            src-tauri/gen/android/app/build/outputs/apk/**/*.apk
            src-tauri/gen/android/app/build/outputs/bundle/**/*.aab

  ios:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - run: brew install xcodegen libimobiledevice
      - name: Build, and sign if there is a certificate
        env:
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          if [ -n "$IOS_CERTIFICATE" ]; then
            cargo xtask ios --export-method app-store-connect
          else
            unset IOS_CERTIFICATE IOS_CERTIFICATE_PASSWORD IOS_MOBILE_PROVISION APPLE_DEVELOPMENT_TEAM
            cargo xtask ios
          fi
      - uses: actions/upload-artifact@v5
        with:
          name: ios
          if-no-files-found: error
          path: src-tauri/gen/apple/build/**/*.ipa

  publish:
    if: github.ref_type == 'tag'
    needs: [checks, linux, windows, macos, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Hold the tag against the version
        run: |
          if ! grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml; then
            echo "::error::$GITHUB_REF_NAME is not the version in Cargo.toml"
            exit 1
          fi
      - uses: actions/download-artifact@v6
        with:
          path: packages
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          mapfile -t files < <(find packages -type f)
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes --title "Ninefold ${GITHUB_REF_NAME#v}" "${files[@]}"
