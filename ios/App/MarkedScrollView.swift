import CalcudokuCore
import SwiftUI

/// Scrolls with a thin bar that stays in view, since text that is cut between two lines looks whole.
struct MarkedScrollView<Content: View>: View {
    let palette: Palette
    @ViewBuilder let content: Content

    var body: some View {
        GeometryReader { window in
            ScrollView {
                content.frame(maxWidth: .infinity).overlay {
                    GeometryReader { whole in mark(on: whole.frame(in: .scrollView), inView: window.size.height) }
                }
            }
            .scrollIndicators(.hidden)
        }
    }

    /// The mark lies on the content, so it moves down by what has scrolled away, and by its share of that again.
    @ViewBuilder private func mark(on whole: CGRect, inView height: CGFloat) -> some View {
        if whole.height > height + 1 {
            let share = height / whole.height
            let scrolled = -whole.minY
            RoundedRectangle(cornerRadius: 1.5).foregroundStyle(Color(argb: palette.muted)).opacity(0.5)
                .frame(width: 3, height: height * share)
                .offset(x: whole.width - 3, y: scrolled + scrolled * share)
                .accessibilityHidden(true)
        }
    }
}
