package app.ninefold.game

import android.content.Intent
import android.net.Uri

/**
 * Android hands the intent that began a task to every later activity in it. Its link or text was
 * opened the first time, and would now take the player away from their game.
 */
fun Intent.unlessReplayed(isRecreated: Boolean): Intent {
  val isFromRecents = (flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
  return if (isRecreated || isFromRecents) Intent(Intent.ACTION_MAIN) else this
}

/**
 * Tauri passes shared text on as a URL. It takes a text such as "Anna: your move" for one already,
 * which drops the line breaks, and it misses formatted text. `links.rs` unwraps this again.
 */
fun Intent.withTextWrapped(): Intent {
  val text = if (action == Intent.ACTION_SEND) getCharSequenceExtra(Intent.EXTRA_TEXT) else null
  if (text == null) return this
  val wrapped = "data:text/plain," + Uri.encode(text.toString())
  return Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, wrapped)
}
