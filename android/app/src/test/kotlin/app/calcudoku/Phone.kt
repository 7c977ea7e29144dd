package app.calcudoku

import android.app.Activity
import android.content.Intent
import android.net.Uri
import android.view.KeyEvent
import android.view.View
import android.view.inspector.WindowInspector
import android.window.OnBackInvokedCallback
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.SemanticsNodeInteraction
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.junit4.createEmptyComposeRule
import androidx.compose.ui.test.onLast
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.performScrollTo
import androidx.compose.ui.test.performTouchInput
import androidx.core.content.IntentCompat
import org.junit.runner.Description
import org.junit.runners.model.Statement
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowActivity.IntentForResult
import org.robolectric.util.ReflectionHelpers

val SemanticsNode.label: String
    get() = config.getOrNull(SemanticsProperties.ContentDescription)?.joinToString().orEmpty()

val SemanticsNode.state: String? get() = config.getOrNull(SemanticsProperties.StateDescription)

/** The app under a finger. Controls are found in Compose's test tree, so this shows nothing about screen readers. */
class Phone(seed: Long = USUAL_SEED) : RunningApp(seed) {
    val compose = createEmptyComposeRule()

    override fun apply(base: Statement, description: Description): Statement =
        compose.apply(super.apply(base, description), description)

    override fun settle() = repeat(2) {
        awaitWork()
        compose.waitForIdle()
    }

    fun controls(): List<SemanticsNode> = compose.onAllNodes(hasClickAction()).fetchSemanticsNodes()

    /** The last one, since a sheet or a menu comes after its page. */
    fun control(pattern: String): SemanticsNodeInteraction {
        val regex = Regex(pattern)
        val matcher =
            SemanticsMatcher(pattern) { regex.matchesAt(it.label, 0) && SemanticsActions.OnClick in it.config }
        return compose.onAllNodes(matcher).onLast()
    }

    /** Touches each control whose spoken label starts with the pattern. */
    fun tap(vararg patterns: String) = patterns.forEach { pattern ->
        val control = control(pattern)
        val parents = generateSequence(control.fetchSemanticsNode().parent) { it.parent }
        if (parents.any { SemanticsActions.ScrollBy in it.config }) control.performScrollTo()
        control.performTouchInput { click() }
        settle()
    }

    /** Presses one choice or switch in a group of Settings, and comes back. */
    fun set(group: String, label: String) = tap("Settings", group, label, "Back", "Back")

    /** `"b3 5 Notes c1 2"`: squares, keys of the pad and tools. */
    fun play(taps: String) = taps.split(" ").forEach {
        tap(
            if (it.length == 1) {
                "(Enter|Note) $it(,|$)"
            } else if (it.length == 2) {
                square(it)
            } else {
                "$it$"
            },
        )
    }

    /** Enters the right digit in those squares, counted row by row, that [where] picks. */
    fun solve(where: (Int) -> Boolean = { true }) {
        val answer = answer
        val entered = digits
        val size = Math.sqrt(answer.length.toDouble()).toInt()
        for (at in answer.indices.filter(where)) {
            if (entered[at] != answer[at]) play("${'a' + at % size}${at / size + 1} ${answer[at]}")
        }
    }

    /** The next that the app starts, which may be from another thread. */
    fun startedActivity(): IntentForResult {
        val shadow = shadowOf(activity)
        compose.waitUntil(30_000) { shadow.peekNextStartedActivityForResult() != null }
        return shadow.nextStartedActivityForResult
    }

    /** The share sheet can pass a file on only if it has been lent it too. */
    fun sentToShareSheet(): Intent {
        val chooser = startedActivity().intent
        val sending = IntentCompat.getParcelableExtra(chooser, Intent.EXTRA_INTENT, Intent::class.java)!!
        check(chooser.action == Intent.ACTION_CHOOSER && sending.type != null)
        if (sending.hasExtra(Intent.EXTRA_STREAM)) {
            val file = sending.lentFile(Intent.EXTRA_STREAM, Intent.FLAG_GRANT_READ_URI_PERMISSION)
            check(chooser.clipData?.getItemAt(0)?.uri == file)
            check(chooser.flags and Intent.FLAG_GRANT_READ_URI_PERMISSION != 0)
        }
        return sending
    }

    /** Closes one of the system's file dialogs, with a file or by cancelling. */
    fun answer(dialog: IntentForResult, file: Uri?) {
        if (file == null) {
            activity.activityResultRegistry.dispatchResult(dialog.requestCode, Activity.RESULT_CANCELED, null)
        } else {
            check(file.scheme == "content") { "A dialog never returns a path" }
            activity.activityResultRegistry.dispatchResult(
                dialog.requestCode,
                Activity.RESULT_OK,
                Intent().setData(file),
            )
        }
        settle()
    }

    fun pick(file: Uri) = answer(startedActivity(), file)

    fun assertShows(text: String) {
        compose.onNodeWithText(text, substring = true).assertIsDisplayed()
    }

    /** A menu or a sheet is a window of its own, and Back and the keys go to the one on top. */
    private val frontWindow: View get() = WindowInspector.getGlobalWindowViews().last { it.isShown }

    fun back() {
        val dispatcher = frontWindow.findOnBackInvokedDispatcher()
        ReflectionHelpers.callInstanceMethod<OnBackInvokedCallback>(dispatcher, "getTopCallback").onBackInvoked()
        settle()
    }

    /** Returns whether the app took the key. */
    fun key(code: Int, modifiers: Int = 0): Boolean {
        val window = frontWindow
        val (down, _) = listOf(KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP).map {
            val event = KeyEvent(0, 0, it, code, 0, modifiers)
            // The Activity's own window would go on to change the volume, which is not the app's doing.
            val isActivity = window == activity.window.decorView
            if (isActivity) activity.window.superDispatchKeyEvent(event) else window.dispatchKeyEvent(event)
        }
        settle()
        return down
    }

    /** Turns an upright phone on its side. The manifest decides whether the Activity is made again. */
    fun turn() {
        RuntimeEnvironment.setQualifiers("w740dp-h360dp-land-xhdpi")
        settle()
    }

    /** Changes the device, in Robolectric's qualifiers, and makes the Activity again, as a new theme does. */
    fun become(qualifiers: String, textScale: Float = 1f) {
        RuntimeEnvironment.setQualifiers(qualifiers)
        RuntimeEnvironment.setFontScale(textScale)
        scenario.recreate()
        settle()
    }
}
