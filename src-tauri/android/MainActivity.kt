package app.ninefold.game

import android.content.Intent
import android.os.Bundle
import android.webkit.WebView
import androidx.activity.enableEdgeToEdge

class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    intent = intent.unlessReplayed(isRecreated = savedInstanceState != null).withTextWrapped()
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepClearOfSystemBars()
  }

  override fun onNewIntent(intent: Intent) {
    super.onNewIntent(intent.unlessReplayed(isRecreated = false).withTextWrapped())
  }

  /** Runs before the page is loaded, so the page finds the bridge from its first line. */
  override fun onWebViewCreate(webView: WebView) {
    webView.addJavascriptInterface(PageBridge(this, webView), "androidActivity")
  }
}
