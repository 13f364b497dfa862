package app.ninelives.games

import android.app.Activity
import android.net.Uri
import app.tauri.annotation.Command
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin
import java.io.File
import kotlin.concurrent.thread

// Called only by src/android_document.rs.
@TauriPlugin
class DocumentPlugin(private val activity: Activity) : Plugin(activity) {
  @Command
  fun copy(invoke: Invoke) {
    val uri = Uri.parse(invoke.getArgs().getString("uri"))
    val source = File(invoke.getArgs().getString("source"))
    // A cloud provider may go to the network, which the main thread must not wait for.
    thread {
      try {
        val target = checkNotNull(activity.contentResolver.openOutputStream(uri, "wt"))
        target.use { source.inputStream().use { it.copyTo(target) } }
        // Android is known to leave an export empty without an error.
        val written = activity.contentResolver.openInputStream(uri)?.use { it.readBytes() }
        check(written.contentEquals(source.readBytes())) { "the file reads back differently" }
        invoke.resolve()
      } catch (error: Exception) {
        invoke.reject(error.toString())
      }
    }
  }
}
