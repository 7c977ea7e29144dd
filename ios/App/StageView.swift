import CalcudokuCore
import CalcudokuModel
import SwiftUI

/// The keys that type no character. Backspace arrives as either of two.
private let specialKeys: [Character: Key] = [
    KeyEquivalent.upArrow.character: .up, KeyEquivalent.downArrow.character: .down,
    KeyEquivalent.leftArrow.character: .left, KeyEquivalent.rightArrow.character: .right,
    KeyEquivalent.deleteForward.character: .delete, "\u{1b}": .escape, "\u{8}": .backspace, "\u{7f}": .backspace,
]

/// A page with a board. The core has said where everything goes.
struct StageView: View {
    let bar: TopBar
    let stage: Stage
    let palette: Palette
    @Environment(GameModel.self) private var model: GameModel
    @AccessibilityFocusState private var readerFocus: String?
    @FocusState private var hasKeyboard: Bool

    var body: some View {
        ZStack {
            if stage.barArea.height > 0 {
                StageBar(bar: bar, palette: palette).accessibilitySortPriority(2).placed(at: stage.barArea)
            }
            board.accessibilityElement(children: .contain).accessibilitySortPriority(1).placed(at: stage.boardArea)
            if let area = stage.lineArea { line.placed(at: area) }
            if let area = stage.setsArea { sets.placed(at: area) }
            ForEach(Array(tiles.enumerated()), id: \.element.control.id) { index, tile in
                TileView(tile: tile, palette: palette)
                    .spokenTile(tile, model: model, focus: $readerFocus)
                    .accessibilitySortPriority(Double(-1 - index)).placed(at: tile.area)
            }
            if let panel = stage.panel {
                PanelView(panel: panel, palette: palette, readerFocus: $readerFocus).placed(at: stage.panelArea)
            }
            ForEach(model.motions, id: \.id) { MotionView(motion: $0.motion) }
        }
        .accessibilityElement(children: .contain)
        .accessibilityAction(.escape) { if let back = bar.back { model.press(back) } }
        .focusable(HardwareKeyboard.shared.isAttached).focused($hasKeyboard).focusEffectDisabled()
        .onKeyPress(phases: [.down, .repeat]) { press in model.take(stroke(of: press)) ? .handled : .ignored }
        .onAppear { hasKeyboard = wantsKeyboard }
        // This runs at the start too, since a lesson opens with its panel.
        .onChange(of: model.focus, initial: true) { _, new in
            guard let new else { return }
            Task {
                // The element may be new in this frame, and must exist before it can be focused.
                try? await Task.sleep(for: .milliseconds(100))
                readerFocus = new.value
            }
        }
        .onChange(of: wantsKeyboard) { _, new in hasKeyboard = new }
        // Without the system's bar there is no swipe back, which would steal touches from the first column.
        .navigationBarBackButtonHidden()
        .toolbar(.hidden, for: .navigationBar)
    }

    /// With no keys attached, a view that holds the focus may raise the on-screen keyboard when a menu opens.
    private var wantsKeyboard: Bool { HardwareKeyboard.shared.isAttached && !model.showsSheet && !model.showsPrompt }

    @ViewBuilder private var board: some View {
        switch stage.board {
        case .shown(let board): BoardView(board: board, readerFocus: $readerFocus)
        case .covered(let cover): CoverView(cover: cover, palette: palette)
        }
    }

    /// The keys and the tools, in the order in which VoiceOver reads them. It would otherwise zigzag down the ring.
    private var tiles: [Tile] { (stage.shownBoard?.ring ?? []) + stage.tools + stage.pad }

    /// The line of text under the board. It is a button if the stage has a control for it.
    @ViewBuilder private var line: some View {
        let color = Color(argb: stage.lineLeads ? palette.text : palette.muted)
        let text = Text(stage.line).accessibilityLabel(stage.spokenLine).multilineTextAlignment(.center)
        if let control = stage.lineControl {
            ControlView(control: control) {
                HStack(spacing: 6) {
                    text.font(.subheadline).minimumScaleFactor(0.4)
                    IconView(icon: .forward).font(.footnote.bold())
                }
                .foregroundStyle(color).frame(maxWidth: .infinity, maxHeight: .infinity)
            }
        } else {
            // The line shrinks a little if that brings it all into view, and otherwise scrolls.
            ViewThatFits(in: .vertical) {
                text.font(.subheadline)
                text.font(.footnote)
                MarkedScrollView(palette: palette) { text.font(.subheadline).padding(.horizontal, 6) }.id(stage.line)
            }
            .foregroundStyle(color)
        }
    }

    /// A cage's digit sets, which scroll sideways.
    private var sets: some View {
        ScrollView(.horizontal) {
            HStack(spacing: 0) {
                ForEach(stage.sets, id: \.control.id) { tile in
                    TileView(tile: tile, palette: palette).spokenTile(tile, model: model, focus: $readerFocus)
                        .frame(width: tile.area.rect.width, height: tile.area.rect.height)
                }
            }
        }
        // A new id makes another cage's sets start from the left.
        .id(stage.sets.map(\.control.id))
    }

    private func stroke(of press: KeyPress) -> KeyStroke {
        let command = press.modifiers.contains(.command)
        let typed = command ? String(press.key.character) : press.characters
        return KeyStroke(
            key: specialKeys[press.key.character] ?? .character(text: typed.lowercased()), command: command,
            shift: press.modifiers.contains(.shift))
    }
}
