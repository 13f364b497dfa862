package app.ninelives.games

import android.app.Activity
import android.content.Context
import android.net.wifi.WifiManager
import android.os.Build
import androidx.appcompat.app.AppCompatActivity
import app.tauri.PermissionState
import app.tauri.annotation.Command
import app.tauri.annotation.Permission
import app.tauri.annotation.PermissionCallback
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.JSObject
import app.tauri.plugin.Plugin

private const val ALIAS = "localNetwork"

// Before Android 17 the permission does not exist, and asking for it would be refused.
private const val FIRST_SDK_THAT_ASKS = 37

// Called only by src/local_network.rs.
@TauriPlugin(
  permissions = [Permission(strings = ["android.permission.ACCESS_LOCAL_NETWORK"], alias = ALIAS)]
)
class LocalNetworkPlugin(activity: Activity) : Plugin(activity) {
  private val multicast =
    (activity.applicationContext.getSystemService(Context.WIFI_SERVICE) as? WifiManager)
      ?.createMulticastLock("sync")
      ?.apply { setReferenceCounted(false) }
  private var isListening = false
  private var isInFront = true

  @Command
  fun ask(invoke: Invoke) {
    if (isGranted()) answer(invoke) else requestPermissionForAlias(ALIAS, invoke, "answer")
  }

  @PermissionCallback
  fun answer(invoke: Invoke) {
    invoke.resolve(JSObject().put("granted", isGranted()))
  }

  @Command
  fun receiveMulticast(invoke: Invoke) {
    isListening = invoke.getArgs().getBoolean("on")
    updateLock()
    invoke.resolve()
  }

  override fun onPause(activity: AppCompatActivity) {
    isInFront = false
    updateLock()
  }

  override fun onResume(activity: AppCompatActivity) {
    isInFront = true
    updateLock()
  }

  // The lock keeps Wi-Fi awake, which must not drain the battery behind another app.
  private fun updateLock() {
    if (isListening && isInFront) multicast?.acquire() else multicast?.release()
  }

  private fun isGranted(): Boolean =
    Build.VERSION.SDK_INT < FIRST_SDK_THAT_ASKS ||
      getPermissionState(ALIAS) == PermissionState.GRANTED
}
