package app.ninefold.game

import android.graphics.Color
import android.graphics.drawable.ColorDrawable
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.ComponentActivity
import androidx.activity.OnBackPressedCallback
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge

/**
 * What the page asks of its activity, through `ui/src/platform/android.svelte.ts`. Each activity has
 * its own, whereas a Tauri plugin stays tied to the first, and loses Back once that is re-created.
 */
class PageBridge(private val activity: ComponentActivity, private val page: WebView) {
  private val back =
    object : OnBackPressedCallback(false) {
      override fun handleOnBackPressed() {
        page.evaluateJavascript("dispatchEvent(new Event('androidback'))", null)
      }
    }

  init {
    activity.onBackPressedDispatcher.addCallback(activity, back)
  }

  /** While the page does not hold Back, Android leaves the app with its own animation. */
  @JavascriptInterface
  fun holdBack(isHeld: Boolean) {
    activity.runOnUiThread { back.isEnabled = isHeld }
  }

  /** Gives the system bars the page's colour, and icons that show on it. */
  @JavascriptInterface
  fun paintBars(red: Int, green: Int, blue: Int) {
    val paper = Color.rgb(red, green, blue)
    val isDark = Color.luminance(paper) < 0.5f
    // The second colour is for old systems, whose navigation icons are always white.
    val style = if (isDark) SystemBarStyle.dark(paper) else SystemBarStyle.light(paper, Color.BLACK)
    activity.runOnUiThread {
      activity.window.setBackgroundDrawable(ColorDrawable(paper))
      activity.enableEdgeToEdge(style, style)
    }
  }
}
