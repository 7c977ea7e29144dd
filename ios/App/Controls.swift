import CalcudokuCore
import CalcudokuModel
import SwiftUI

/// Any label, pressed and spoken as the control.
struct ControlView<Content: View>: View {
    let control: Control
    @ViewBuilder let content: Content
    @Environment(GameModel.self) private var model: GameModel
    @Environment(\.accessibilityVoiceOverEnabled) private var hasVoiceOver: Bool

    var body: some View {
        Button {
            model.press(control)
        } label: {
            content.opacity(control.dimmed ? 0.38 : 1).contentShape(Rectangle())
        }
        .buttonStyle(.plain)
        // A quick tap may run ahead of the frame, so a dimmed control is disabled only to be spoken as such.
        .disabled(control.dimmed && hasVoiceOver)
        .accessibilityLabel(control.spoken)
        .accessibilityValue(control.spokenState ?? "")
        .accessibilityAddTraits(control.selected && control.spokenState == nil ? .isSelected : [])
    }
}

/// One above the other, or in a row where height is scarcer than width.
struct ButtonGroup: View {
    let buttons: [Control]
    let palette: Palette
    var inRow: Bool = false

    var body: some View {
        let layout = inRow ? AnyLayout(HStackLayout(spacing: 8)) : AnyLayout(VStackLayout(spacing: 8))
        layout {
            ForEach(inRow ? Array(buttons.reversed()) : buttons, id: \.id) { button in
                FilledButton(button: button, palette: palette)
            }
        }
    }
}

struct FilledButton: View {
    let button: Control
    let palette: Palette

    var body: some View {
        ControlView(control: button) {
            ZStack {
                if button.text.isEmpty { IconView(control: button) } else { Text(button.text).padding(8) }
            }
            .font(.headline).multilineTextAlignment(.center).minimumScaleFactor(0.7)
            .frame(minWidth: 50, maxWidth: button.text.isEmpty ? 50 : .infinity, minHeight: 50)
            .foregroundStyle(Color(argb: button.prominent ? palette.onAccent : palette.text))
            .card(button.prominent ? palette.accent : palette.tonal, radius: 14)
        }
    }
}

extension View {
    func card(_ argb: Int32, radius: CGFloat = 20) -> some View {
        background(Color(argb: argb), in: RoundedRectangle(cornerRadius: radius, style: .continuous))
    }

    func forReader(_ tile: Tile, model: GameModel, focus: AccessibilityFocusState<String?>.Binding) -> some View {
        accessibilityFocused(focus, equals: tile.control.id).accessibilityActions {
            ForEach(tile.actions, id: \.id) { action in Button(action.spoken) { model.press(action) } }
        }
    }

    /// A window on iPad has its controls in a top corner, inside the safe area, where they would cover Back or a square.
    @ViewBuilder func belowWindowControls() -> some View {
        if #available(iOS 26, *) { containerCornerOffset(.top, sizeToFit: true) } else { self }
    }

    /// For whatever the core has placed or drawn.
    func leftToRight() -> some View { environment(\.layoutDirection, .leftToRight) }

    func placed(at area: Area) -> some View {
        frame(width: area.rect.width, height: area.rect.height).position(x: area.rect.midX, y: area.rect.midY)
    }
}
