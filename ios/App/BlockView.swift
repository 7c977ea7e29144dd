import CalcudokuCore
import CalcudokuModel
import SwiftUI

/// One item of a scrolling page.
struct BlockView: View {
    let block: Block
    let palette: Palette
    /// Whether the screen is wide and short.
    let isLow: Bool
    @Environment(GameModel.self) private var model: GameModel

    var body: some View {
        switch block {
        case .heading(let text):
            Text(text).font(.title3.bold()).accessibilityAddTraits(.isHeader)
                .frame(maxWidth: .infinity, alignment: .leading).padding(.top, 16).padding(.leading, 4)
        case .paragraph(let text):
            Text(text).font(.subheadline).foregroundStyle(Color(argb: palette.muted))
                .frame(maxWidth: .infinity, alignment: .leading).padding(.horizontal, 4)
        case .picture(let drawing): DrawingView(drawing: drawing)
        case .choices(let choices): ChoicesView(choices: choices, palette: palette)
        case .tiles(let grid): TileGridView(grid: grid, palette: palette)
        case .passage(let passage): view(of: passage)
        case .row(let row): view(of: row).card(palette.card)
        case .feature(let feature): view(of: feature)
        case .trophy(let trophy): TrophyView(trophy: trophy, palette: palette, isLow: isLow)
        case .figures(let figures): view(of: figures)
        }
    }

    private func titleAndBody(_ title: String, _ body: String) -> some View {
        VStack(alignment: .leading, spacing: 3) {
            Text(title).font(.headline)
            if !body.isEmpty { Text(body).font(.subheadline).foregroundStyle(Color(argb: palette.muted)) }
        }
        .multilineTextAlignment(.leading).frame(maxWidth: .infinity, alignment: .leading)
    }

    private func atFullSize(_ drawing: Drawing) -> some View {
        DrawingView(drawing: drawing).frame(width: CGFloat(drawing.width), height: CGFloat(drawing.height))
    }

    private func view(of passage: Passage) -> some View {
        VStack(spacing: 14) {
            HStack(alignment: .top, spacing: 14) {
                if let badge = passage.badge { atFullSize(badge) }
                titleAndBody(passage.title, passage.body)
            }
            if let picture = passage.picture { DrawingView(drawing: picture) }
        }
        .padding(16).card(palette.card).accessibilityElement(children: .combine)
    }

    @ViewBuilder private func view(of row: ListRow) -> some View {
        switch row.end {
        case .arrow:
            if row.control.pastes { pasteRow(row) } else { pressableRow(row, hasArrow: true) }
        case .toggle(let isOn):
            Toggle(isOn: Binding(get: { isOn }, set: { _ in model.press(row.control) })) {
                titleAndBody(row.control.text, row.body)
            }
            .padding(.horizontal, 16).padding(.vertical, 10)
        case .button(let control):
            HStack(spacing: 0) {
                pressableRow(row, hasArrow: false)
                ControlView(control: control) {
                    IconView(icon: control.icon).font(.system(size: 20)).frame(width: 56, height: 56)
                }
            }
        }
    }

    private func pressableRow(_ row: ListRow, hasArrow: Bool) -> some View {
        ControlView(control: row.control) {
            HStack(spacing: 14) {
                if let badge = row.badge { atFullSize(badge) }
                titleAndBody(row.control.text, row.body)
                if hasArrow {
                    IconView(icon: .forward).font(.footnote.bold()).foregroundStyle(Color(argb: palette.muted))
                }
            }
            .padding(10).padding(.trailing, 6)
        }
    }

    /// A row with the system's own button, which alone may read the clipboard without asking the player.
    private func pasteRow(_ row: ListRow) -> some View {
        HStack(spacing: 14) {
            titleAndBody(row.control.text, row.body).accessibilityElement(children: .combine)
            // The button may answer on any thread.
            PasteButton(payloadType: String.self) { @Sendable [model] texts in Task { await model.paste(texts) } }
        }
        .padding(10)
    }

    private func view(of feature: Feature) -> some View {
        HStack(spacing: 18) {
            if let picture = feature.picture { atFullSize(picture) }
            VStack(spacing: 16) {
                // The button's label says all of this.
                titleAndBody(feature.title, feature.body).accessibilityHidden(true)
                ButtonGroup(buttons: [feature.button], palette: palette)
            }
        }
        .padding(16).card(palette.card).padding(.bottom, 8)
    }

    private func view(of figures: [Figure]) -> some View {
        HStack(spacing: 8) {
            ForEach(figures, id: \.label) { figure in
                VStack(spacing: 2) {
                    Text(figure.value).font(.title3.bold())
                    Text(figure.label).font(.caption).lineLimit(1).minimumScaleFactor(0.6)
                        .foregroundStyle(Color(argb: palette.muted))
                }
                .padding(.vertical, 10).frame(maxWidth: .infinity).card(palette.card, radius: 16)
                .accessibilityElement().accessibilityLabel(figure.spoken)
            }
        }
    }
}

/// The finished board, which springs into place, and its time.
private struct TrophyView: View {
    let trophy: Trophy
    let palette: Palette
    let isLow: Bool
    @State private var hasArrived: Bool = false
    @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

    var body: some View {
        let layout = isLow ? AnyLayout(HStackLayout(spacing: 32)) : AnyLayout(VStackLayout(spacing: 14))
        layout {
            Text(trophy.title).font(.title.bold()).accessibilityAddTraits(.isHeader)
            DrawingView(drawing: trophy.picture).scaleEffect(hasArrived || reducesMotion ? 1 : 0.85)
                .animation(.spring(response: 0.5, dampingFraction: 0.5), value: hasArrived)
            VStack(spacing: 2) {
                Text(trophy.headline.value).font(.largeTitle.bold())
                Text(trophy.headline.label).font(.headline).foregroundStyle(Color(argb: palette.accent))
            }
            .multilineTextAlignment(.center).accessibilityElement().accessibilityLabel(trophy.headline.spoken)
            Text(trophy.footnote).font(.subheadline).multilineTextAlignment(.center)
                .foregroundStyle(Color(argb: palette.muted))
        }
        .padding(.vertical, 8)
        .onAppear { hasArrived = true }
    }
}
