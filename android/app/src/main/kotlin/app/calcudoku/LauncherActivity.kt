package app.calcudoku

import android.app.Activity
import android.content.Intent
import android.os.Bundle

/**
 * What the launcher's icon starts. It shows nothing itself.
 * [MainActivity] has one instance, so starting it again would close a camera or a save dialog that is open over it.
 */
class LauncherActivity : Activity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        // Otherwise the game is open already, and Android has brought its task to the front.
        if (isTaskRoot) startActivity(Intent(this, MainActivity::class.java))
        finish()
    }
}
