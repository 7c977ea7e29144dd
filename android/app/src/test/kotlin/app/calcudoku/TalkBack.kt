package app.calcudoku

import android.accessibilityservice.AccessibilityServiceInfo
import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Rect
import android.os.Looper
import android.view.View
import android.view.ViewGroup
import android.view.accessibility.AccessibilityEvent
import android.view.accessibility.AccessibilityManager
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeProvider
import android.view.inspector.WindowInspector
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowChoreographer
import org.robolectric.util.ReflectionHelpers
import org.robolectric.util.ReflectionHelpers.ClassParameter
import java.time.Duration

/** A node as its `AccessibilityNodeProvider` hands it to Android. */
class Node(val host: View, val id: Int, val info: AccessibilityNodeInfo) {
    val children: List<Node> =
        List(info.childCount) { info.hidden<Long>("getChildId", ClassParameter.from(Int::class.java, it)) }
            .mapNotNull { host.node(it.virtualId) }
    val bounds get() = Rect().also(info::getBoundsInScreen)
    private val ownWords get() = (info.contentDescription ?: info.text)?.toString().orEmpty()
    val isFocusable get() = info.isScreenReaderFocusable || info.isClickable || info.isFocusable

    /** A description stands for all that is inside. Without one, the parts that take no focus are read too. */
    val label: String
        get() {
            val parts = children.filter { info.contentDescription == null && !it.isFocusable }.map { it.label }
            return (listOf(ownWords) + parts).filter { it.isNotEmpty() }.joinToString(", ")
        }

    fun all(): List<Node> = listOf(this) + children.flatMap { it.all() }

    /** The nodes that swiping stops on. */
    fun stops(isInStop: Boolean = false): List<Node> {
        val isStop = info.isVisibleToUser && (isFocusable || (!isInStop && ownWords.isNotEmpty()))
        return listOfNotNull(takeIf { isStop }) + children.flatMap { it.stops(isInStop || isStop) }
    }

    fun perform(action: Int) = host.accessibilityNodeProvider.performAction(id, action, null)

    fun isSameAs(other: Node?) = host == other?.host && id == other.id
}

/** The ids that link nodes are not public API: outside a test, the system follows them. */
private fun <T> Any.hidden(method: String, vararg arguments: ClassParameter<*>): T =
    ReflectionHelpers.callInstanceMethod(this, method, *arguments)

private val Long.virtualId get() = (this shr 32).toInt()

private fun View.node(id: Int) = accessibilityNodeProvider.createAccessibilityNodeInfo(id)?.let { Node(this, id, it) }

private fun View.hosts(): List<View> = when {
    accessibilityNodeProvider != null -> listOf(this)
    this is ViewGroup -> (0..<childCount).flatMap { getChildAt(it).hosts() }
    else -> listOf()
}

/** A sheet or a menu is modal, so Android shows a screen reader nothing of the windows under it. */
private fun topHost(): View? = WindowInspector.getGlobalWindowViews().lastOrNull { it.isShown }?.hosts()?.lastOrNull()

/** The root of what a screen reader can reach. */
fun topWindow(): Node? = topHost()?.node(AccessibilityNodeProvider.HOST_VIEW_ID)

/**
 * A model of TalkBack, which knows only the nodes and the events that an app gives to Android. Making one turns it on.
 *
 * - It says a pane's title, a live region's change, and a change in the node that it is on.
 * - It follows the keyboard's focus a moment later. When its node has gone, it falls back to the window's first.
 * - Each move cuts off what it was saying, except a title.
 *
 * Each gesture returns what was then heard to its end. [awaitApp] blocks until the app's own threads have nothing to do.
 * Compose's test rule must not be in force, since it takes over the frames.
 */
class TalkBack(private val awaitApp: () -> Unit) {
    private class Speech(val words: String, val isTitle: Boolean = false)

    private val manager =
        shadowOf(RuntimeEnvironment.getApplication().getSystemService(AccessibilityManager::class.java))
    private val speech = mutableListOf<Speech>()
    private var eventsRead = 0
    private var nowMs = 0L
    private var lastSeenMs = 0L
    private var current: Node? = null
    private var toFollow: Pair<Long, Node>? = null

    init {
        ShadowChoreographer.setPaused(true)
        ShadowChoreographer.setFrameDelay(Duration.ofMillis(FRAME_MS))
        manager.setEnabledAccessibilityServiceList(listOf(AccessibilityServiceInfo()))
        manager.setEnabled(true)
        manager.setTouchExplorationEnabled(true)
    }

    /** The node that it is on, as it is now. */
    val focus: Node? get() = current?.takeIf { it.host == topHost() }?.run { host.node(id) }

    /** In the order of swiping. A live region is left out, since it holds words only for a moment. */
    fun stops(): List<Node> {
        val nodes = topWindow()?.all().orEmpty()
        val next = nodes.associate { it.id to ReflectionHelpers.getField<Long>(it.info, "mTraversalBefore").virtualId }
        val stops = topWindow()?.stops().orEmpty().filter { it.info.liveRegion == View.ACCESSIBILITY_LIVE_REGION_NONE }
        return stops.sortedByDescending { generateSequence(it.id, next::get).take(nodes.size).count() }
    }

    /** Goes to the first stop whose label starts with the pattern, scrolling down to it if need be. */
    fun goTo(pattern: String): List<String> {
        val regex = Regex(pattern)
        while (true) {
            val stops = stops()
            stops.find { regex.matchesAt(it.label, 0) }?.let {
                moveTo(it)
                return takeSpeech()
            }
            val list = topWindow()?.all()?.find { SCROLL_FORWARD in it.info.actionList }
            check(list?.perform(SCROLL_FORWARD.id) == true) { "No \"$pattern\" among ${stops.map { it.label }}" }
            listen()
        }
    }

    /** Rests a finger on a point of the window. It finds a node by its frame, whatever is drawn there. */
    fun touch(x: Int, y: Int): List<String> {
        moveTo(stops().last { it.bounds.contains(x, y) })
        return takeSpeech()
    }

    fun swipeRight(): List<String> {
        moveTo(stops().dropWhile { !it.isSameAs(current) }.drop(1).first())
        return takeSpeech()
    }

    fun doubleTap(): List<String> = act { it.id == AccessibilityNodeInfo.ACTION_CLICK }

    /** Picks one of the focused node's custom actions. */
    fun choose(action: String): List<String> = act { it.label?.toString() == action }

    /** Goes to each in turn and double-taps it. Returns what was heard after the last. */
    fun activate(vararg patterns: String): List<String> = patterns.map {
        goTo(it)
        doubleTap()
    }.last()

    /** Compose notes what has slid into view on a timer of real time, which Robolectric's clock can outrun. */
    fun catchUp() {
        topHost()?.hidden<Any?>("onSemanticsChange")
    }

    /** Lets a second of frames go by, on Robolectric's clock. */
    fun listen(): List<String> {
        repeat((1000 / FRAME_MS).toInt()) {
            awaitApp()
            shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(FRAME_MS))
            nowMs += FRAME_MS
            draw()
            readEvents()
            keepFocus()
        }
        return takeSpeech()
    }

    /** Robolectric draws nothing by itself, and it is in drawing that Compose places what has slid or scrolled. */
    private fun draw() {
        val canvas = Canvas(Bitmap.createBitmap(1, 1, Bitmap.Config.ARGB_8888))
        WindowInspector.getGlobalWindowViews().flatMap { it.hosts() }.filter { it.isDirty }.forEach { it.draw(canvas) }
    }

    private fun act(isWanted: (AccessibilityNodeInfo.AccessibilityAction) -> Boolean): List<String> {
        val node = checkNotNull(focus) { "Nothing has the focus" }
        check(node.info.isVisibleToUser) { "\"${node.label}\" is out of sight" }
        val action = node.info.actionList.find(isWanted)
        check(action != null && node.perform(action.id)) { "\"${node.label}\" offers only ${node.info.actionList}" }
        return listen()
    }

    private fun takeSpeech() = speech.map { it.words }.also { speech.clear() }

    private fun readEvents() {
        val events = manager.sentAccessibilityEvents.drop(eventsRead).also { eventsRead += it.size }
        val host = topHost() ?: return
        val said = events.mapNotNull { event ->
            val source = event.hidden<Long>("getSourceNodeId")
            if (source.toInt() == host.hidden<Int>("getAccessibilityViewId")) hear(event, host, source) else null
        }
        speech += said.filter { it.words.isNotBlank() }.distinctBy { it.words }
    }

    private fun hear(event: AccessibilityEvent, host: View, source: Long): Speech? {
        fun changed(types: Int) = event.contentChangeTypes and types != 0
        val node by lazy { host.node(source.virtualId) }
        val isFocused by lazy { focus?.all().orEmpty().any { it.isSameAs(node) } }
        if (event.eventType == AccessibilityEvent.TYPE_VIEW_FOCUSED) {
            node?.takeIf { it.isFocusable && it.label.isNotEmpty() }?.let { toFollow = nowMs + FOLLOW_MS to it }
        }
        return when {
            event.eventType == AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED && changed(NEW_TITLE) ->
                Speech(event.text.joinToString(), isTitle = true)

            event.eventType != AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED -> null

            changed(AccessibilityEvent.CONTENT_CHANGE_TYPE_SUBTREE) -> null

            (node?.info?.liveRegion ?: 0) != View.ACCESSIBILITY_LIVE_REGION_NONE -> node?.run { Speech(label) }

            changed(AccessibilityEvent.CONTENT_CHANGE_TYPE_CONTENT_DESCRIPTION) && isFocused ->
                event.contentDescription?.let { Speech("$it") }

            changed(AccessibilityEvent.CONTENT_CHANGE_TYPE_STATE_DESCRIPTION) && isFocused ->
                node?.info?.stateDescription?.let { Speech("$it") }

            else -> null
        }
    }

    private fun keepFocus() {
        toFollow?.takeIf { (atMs, _) -> atMs <= nowMs }?.let { (_, node) ->
            toFollow = null
            node.host.node(node.id)?.takeUnless { it.isSameAs(current) }?.let(::moveTo)
        }
        when {
            focus?.info?.isVisibleToUser == true || toFollow != null -> lastSeenMs = nowMs
            nowMs - lastSeenMs >= FALL_BACK_MS -> stops().firstOrNull()?.let(::moveTo)
        }
    }

    private fun moveTo(node: Node) {
        node.perform(AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS)
        current = node
        lastSeenMs = nowMs
        speech.retainAll { it.isTitle }
        speech += Speech(node.label)
    }

    private companion object {
        const val FRAME_MS = 16L
        const val FOLLOW_MS = 50L
        const val FALL_BACK_MS = 150L
        const val NEW_TITLE =
            AccessibilityEvent.CONTENT_CHANGE_TYPE_PANE_APPEARED or AccessibilityEvent.CONTENT_CHANGE_TYPE_PANE_TITLE
        val SCROLL_FORWARD: AccessibilityNodeInfo.AccessibilityAction =
            AccessibilityNodeInfo.AccessibilityAction.ACTION_SCROLL_FORWARD
    }
}
