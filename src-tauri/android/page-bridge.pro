# Only the page calls these, so the shrinker would take them for unused.
-keepclassmembers class app.ninefold.game.PageBridge {
  @android.webkit.JavascriptInterface <methods>;
}
