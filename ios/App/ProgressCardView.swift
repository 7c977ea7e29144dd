import CalcudokuCore
import SwiftUI

/// The card for slow work. It is as low as the bar, so that it can lie over the title and leave the page in use.
struct ProgressCardView: View {
    let progress: ProgressCard
    let palette: Palette

    var body: some View {
        HStack(spacing: 10) {
            if progress.percent == nil { ProgressView().accessibilityHidden(true) }
            VStack(alignment: .leading, spacing: 4) {
                Text(progress.text).font(.subheadline).minimumScaleFactor(0.7)
                if let percent = progress.percent { ProgressView(value: Double(percent), total: 100) }
            }
            .frame(maxWidth: .infinity, alignment: .leading).accessibilityElement(children: .combine)
            if let cancel = progress.cancel {
                ControlView(control: cancel) { Text(cancel.text).font(.headline).frame(minWidth: 48, minHeight: 48) }
            }
        }
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
        .foregroundStyle(Color(argb: palette.text)).tint(Color(argb: palette.accent))
        .padding(.horizontal, 14).frame(maxWidth: 320, minHeight: 48).card(palette.tonal, radius: 16)
        .accessibilityElement(children: .contain)
    }
}
