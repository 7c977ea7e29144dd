import CalcudokuCore
import CalcudokuModel
import SwiftUI

/// Blocks that scroll between the system's navigation bar and the buttons.
struct ListPageView: View {
    let page: Page
    let list: BlockList
    let palette: Palette
    @Environment(GameModel.self) private var model: GameModel

    var body: some View {
        BlockListView(list: list, isLow: page.isLow, palette: palette)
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

/// A small page that slides up over the others. It also shows the card of any slow work.
struct SheetView: View {
    let page: Page
    let palette: Palette
    @Environment(GameModel.self) private var model: GameModel

    var body: some View {
        ZStack(alignment: .top) {
            NavigationStack {
                if let list = page.list {
                    BlockListView(list: list, isLow: page.isLow, palette: palette)
                        .navigationTitle(page.bar.title).navigationBarTitleDisplayMode(.inline)
                        .background(Color(argb: palette.card))
                }
            }
            if let progress = model.frame?.progress {
                ProgressCardView(progress: progress, palette: palette).padding(8)
            }
        }
        // Tall enough for all of the tools on the smallest iPhone.
        .presentationDetents([.fraction(0.75), .large])
    }
}

/// One or two columns of blocks that scroll, over a footer and buttons that stay put.
private struct BlockListView: View {
    let list: BlockList
    let isLow: Bool
    let palette: Palette

    var body: some View {
        VStack(spacing: 0) {
            ScrollView {
                HStack(alignment: .top, spacing: 16) {
                    column(list.blocks)
                    if !list.secondColumn.isEmpty { column(list.secondColumn) }
                }
                .frame(maxWidth: list.secondColumn.isEmpty ? 568 : 868)
                .padding(.horizontal, 16).padding(.vertical, 8).frame(maxWidth: .infinity)
            }
            .id(list.part)
            if let footer = list.footer { BlockView(block: footer, palette: palette, isLow: isLow) }
            if !list.buttons.isEmpty {
                ButtonGroup(buttons: list.buttons, palette: palette, inRow: isLow || list.hasButtonRow)
                    .frame(maxWidth: 568).padding(.horizontal, 16).padding(.vertical, 8)
            }
        }
    }

    private func column(_ blocks: [Block]) -> some View {
        VStack(spacing: 8) {
            ForEach(Array(blocks.indices), id: \.self) { index in
                BlockView(block: blocks[index], palette: palette, isLow: isLow)
            }
        }
        .frame(maxWidth: .infinity).accessibilityElement(children: .contain)
    }
}
