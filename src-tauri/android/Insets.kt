package app.ninefold.game

import android.app.Activity
import android.view.View
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

/**
 * The app is drawn edge to edge, but WebViews before version 140 tell the page that its safe area is
 * the whole screen. So the view around the page is padded instead, on every version alike.
 */
fun Activity.keepClearOfSystemBars() {
  val obstacles =
    WindowInsetsCompat.Type.systemBars() or
      WindowInsetsCompat.Type.displayCutout() or
      WindowInsetsCompat.Type.ime()
  val content = findViewById<View>(android.R.id.content)
  ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
    val covered = insets.getInsets(obstacles)
    view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
    // Or a newer WebView would leave the same room a second time.
    WindowInsetsCompat.CONSUMED
  }
}
