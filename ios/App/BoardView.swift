import CalcudokuCore
import CalcudokuModel
import SwiftUI

/// The board's drawing, the touches on it, and an element over each square for VoiceOver.
struct BoardView: View {
    let board: ShownBoard
    let readerFocus: AccessibilityFocusState<String?>.Binding
    @Environment(GameModel.self) private var model: GameModel
    @Environment(\.accessibilityVoiceOverEnabled) private var hasVoiceOver: Bool

    var body: some View {
        ZStack {
            DrawingView(drawing: board.drawing).clipped()
            ForEach(Array(board.squares.enumerated()), id: \.element.control.id) { index, square in
                Color.clear.contentShape(Rectangle())
                    .accessibilityElement()
                    .accessibilityLabel(square.control.spoken)
                    .accessibilityAddTraits(square.control.selected ? [.isButton, .isSelected] : .isButton)
                    .accessibilityAction { model.press(square.control) }
                    .spokenTile(square, model: model, focus: readerFocus)
                    // VoiceOver goes row by row, even where a zoom has left only slivers of some squares.
                    .accessibilitySortPriority(Double(-index))
                    .placed(at: square.area)
            }
            if let overlay = board.overlay { DrawingView(drawing: overlay) }
            // VoiceOver takes the touches itself, and must find the squares under a finger.
            if !hasVoiceOver { TouchSurface(model: model) }
        }
        .contentShape(Rectangle())
    }
}
