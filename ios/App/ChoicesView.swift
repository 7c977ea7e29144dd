import CalcudokuCore
import SwiftUI

/// A title over a grid of chips.
struct ChoicesView: View {
    let choices: Choices
    let palette: Palette

    var body: some View {
        let columns = Int(choices.columns)
        VStack(alignment: .leading, spacing: 6) {
            Text(choices.title).font(.subheadline).foregroundStyle(Color(argb: palette.muted))
                .padding(.top, 4).padding(.leading, 4).accessibilityAddTraits(.isHeader)
            ForEach(Array(stride(from: 0, to: choices.options.count, by: columns)), id: \.self) { start in
                HStack(spacing: 6) {
                    ForEach(Array(start..<start + columns), id: \.self) { index in
                        if index < choices.options.count { chip(choices.options[index]) } else { gap }
                    }
                }
            }
        }
    }

    private var gap: some View { Color.clear.frame(maxWidth: .infinity, maxHeight: 1) }

    private func chip(_ option: Control) -> some View {
        ControlView(control: option) {
            ZStack {
                if let icon = option.icon { IconView(icon: icon) } else { Text(option.text) }
            }
            .font(.headline).multilineTextAlignment(.center).lineLimit(2).minimumScaleFactor(0.6).padding(4)
            .frame(maxWidth: .infinity, minHeight: 48)
            .foregroundStyle(Color(argb: option.selected ? palette.onAccent : palette.text))
            .card(option.selected ? palette.accent : palette.tonal, radius: 12)
        }
    }
}
