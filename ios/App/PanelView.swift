import CalcudokuCore
import SwiftUI

/// A hint: text that scrolls above buttons that stay put.
struct PanelView: View {
    let panel: Panel
    let palette: Palette
    let readerFocus: AccessibilityFocusState<String?>.Binding

    var body: some View {
        VStack(spacing: 6) {
            MarkedScrollView(palette: palette) {
                VStack(alignment: .leading, spacing: 3) {
                    if !panel.title.isEmpty { Text(panel.title).font(.headline).accessibilityAddTraits(.isHeader) }
                    Text(tintedBody).font(.subheadline).accessibilityLabel(panel.spoken)
                    if let picture = panel.picture {
                        DrawingView(drawing: picture).padding(.top, 4).accessibilityHidden(true)
                    }
                }
                .frame(maxWidth: .infinity, alignment: .leading).padding(.horizontal, 6)
            }
            // A new id makes new text start at the top.
            .id(panel.body)
            HStack(spacing: 8) {
                // The buttons are known by place, so that VoiceOver stays on the last button from one stage to the next.
                ForEach(Array(panel.buttons.indices), id: \.self) { index in
                    FilledButton(button: panel.buttons[index], palette: palette)
                        .accessibilityFocused(readerFocus, equals: panel.buttons[index].id)
                }
            }
            .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
        }
        .padding(panel.title.isEmpty ? 5 : 12).card(palette.card).accessibilityElement(children: .contain)
    }

    /// The body, with the colour of each square or cage behind the words that name it.
    private var tintedBody: AttributedString {
        var whole = AttributedString(panel.parts.isEmpty ? panel.body : "")
        for part in panel.parts {
            var words = AttributedString(part.text)
            if let tint = part.tint { words.backgroundColor = Color(argb: tint) }
            whole.append(words)
        }
        return whole
    }
}

/// The card that hides the board while the game is paused.
struct CoverView: View {
    let cover: Panel
    let palette: Palette

    var body: some View {
        ViewThatFits(in: .vertical) {
            words
            MarkedScrollView(palette: palette) { words }
        }
        .dynamicTypeSize(...DynamicTypeSize.accessibility1)
        .frame(maxWidth: .infinity, maxHeight: .infinity).card(palette.card).padding(4)
    }

    private var words: some View {
        VStack(spacing: 6) {
            Text(cover.title).font(.title.bold())
            Text(cover.body).foregroundStyle(Color(argb: palette.muted))
            ButtonGroup(buttons: cover.buttons, palette: palette).frame(maxWidth: 220).padding(.top, 14)
        }
    }
}
