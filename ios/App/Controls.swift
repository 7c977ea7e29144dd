import CalcudokuCore
import CalcudokuModel
import SwiftUI

/// The opacity of a control that would do nothing.
let dimmedOpacity: Double = 0.38

/// Makes any view a button that is pressed and spoken as the control.
struct ControlView<Content: View>: View {
    let control: Control
    @ViewBuilder let content: Content
    @Environment(GameModel.self) private var model: GameModel
    @Environment(\.accessibilityVoiceOverEnabled) private var hasVoiceOver: Bool

    var body: some View {
        Button {
            model.press(control)
        } label: {
            content.opacity(control.dimmed ? dimmedOpacity : 1).contentShape(Rectangle())
        }
        .buttonStyle(.plain)
        // A quick tap may run ahead of the frame, so a dimmed control is disabled only to be spoken as such.
        .disabled(control.dimmed && hasVoiceOver)
        .accessibilityLabel(control.spoken)
        .accessibilityValue(control.spokenState ?? "")
        .accessibilityAddTraits(control.selected && control.spokenState == nil ? .isSelected : [])
    }
}

/// Buttons one above the other, or in a row with the first at its end.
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

/// A filled button with the control's text, or with its icon if it has no text.
struct FilledButton: View {
    let button: Control
    let palette: Palette

    var body: some View {
        ControlView(control: button) {
            ZStack {
                if button.text.isEmpty { IconView(icon: button.icon) } else { Text(button.text).padding(8) }
            }
            .font(.headline).multilineTextAlignment(.center).minimumScaleFactor(0.7)
            .frame(minWidth: 50, maxWidth: button.text.isEmpty ? 50 : .infinity, minHeight: 50)
            .foregroundStyle(Color(argb: button.isMain ? palette.onAccent : palette.text))
            .card(button.isMain ? palette.accent : palette.tonal, radius: 14)
        }
    }
}

extension View {
    /// Puts a rounded rectangle of this colour behind the view.
    func card(_ argb: Int32, radius: CGFloat = 20) -> some View {
        background(Color(argb: argb), in: RoundedRectangle(cornerRadius: radius, style: .continuous))
    }

    /// Gives VoiceOver a tile's custom actions, and lets the model send it to that tile.
    func spokenTile(_ tile: Tile, model: GameModel, focus: AccessibilityFocusState<String?>.Binding) -> some View {
        accessibilityFocused(focus, equals: tile.control.id).accessibilityActions {
            ForEach(tile.actions, id: \.id) { action in Button(action.spoken) { model.press(action) } }
        }
    }

    /// Keeps the view clear of a window's controls on iPad. They lie inside the safe area, and would cover Back.
    @ViewBuilder func belowWindowControls() -> some View {
        if #available(iOS 26, *) { containerCornerOffset(.top, sizeToFit: true) } else { self }
    }

    /// Lays the view out from left to right in every language, as all that the core has placed must be.
    func leftToRight() -> some View { environment(\.layoutDirection, .leftToRight) }

    /// Puts the view at the place and size that the core has worked out.
    func placed(at area: Area) -> some View {
        frame(width: area.rect.width, height: area.rect.height).position(x: area.rect.midX, y: area.rect.midY)
    }
}
