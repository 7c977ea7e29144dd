import CalcudokuCore
import CalcudokuModel
import SwiftUI

/// Blocks that scroll between the system's navigation bar and the buttons.
struct ListPageView: View {
    let page: Page
    let palette: Palette
    @Environment(GameModel.self) private var model: GameModel

    var body: some View {
        PageBody(page: page, palette: palette)
            .navigationTitle(page.bar.title)
            .navigationBarTitleDisplayMode(page.bar.back == nil ? .large : .inline)
            .toolbar(page.bar.title.isEmpty ? .hidden : .visible, for: .navigationBar)
            .toolbar {
                ForEach(page.bar.actions, id: \.id) { action in
                    SystemButton(control: action, model: model)
                }
            }
    }
}

struct SheetView: View {
    let page: Page
    let palette: Palette
    @Environment(GameModel.self) private var model: GameModel

    var body: some View {
        ZStack(alignment: .top) {
            NavigationStack {
                PageBody(page: page, palette: palette)
                    .navigationTitle(page.bar.title).navigationBarTitleDisplayMode(.inline)
                    .background(Color(argb: palette.card))
            }
            if let progress = model.frame?.progress {
                ProgressCardView(progress: progress, palette: palette).padding(8)
            }
        }
        // Tall enough for all of the tools on the smallest iPhone.
        .presentationDetents([.fraction(0.75), .large])
    }
}

private struct PageBody: View {
    let page: Page
    let palette: Palette

    var body: some View {
        VStack(spacing: 0) {
            ScrollView {
                HStack(alignment: .top, spacing: 16) {
                    column(Array(page.blocks.dropLast(page.pinsLastBlock ? 1 : 0)))
                    if !page.secondColumn.isEmpty { column(page.secondColumn) }
                }
                .frame(maxWidth: page.secondColumn.isEmpty ? 568 : 868)
                .padding(.horizontal, 16).padding(.vertical, 8).frame(maxWidth: .infinity)
            }
            .id(page.part)
            if page.pinsLastBlock, let last = page.blocks.last {
                BlockView(block: last, palette: palette, isLow: page.isLow)
            }
            if !page.buttons.isEmpty {
                ButtonGroup(buttons: page.buttons, palette: palette, inRow: page.isLow || page.hasButtonRow)
                    .frame(maxWidth: 568).padding(.horizontal, 16).padding(.vertical, 8)
            }
        }
    }

    private func column(_ blocks: [Block]) -> some View {
        VStack(spacing: 8) {
            ForEach(Array(blocks.indices), id: \.self) { index in
                BlockView(block: blocks[index], palette: palette, isLow: page.isLow)
            }
        }
        .frame(maxWidth: .infinity).accessibilityElement(children: .contain)
    }
}
