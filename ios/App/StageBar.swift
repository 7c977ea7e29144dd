import CalcudokuCore
import CalcudokuModel
import SwiftUI

/// The top of a page with a board: Back, the title, the timer, the buttons and the menu.
struct StageBar: View {
    let bar: TopBar
    let palette: Palette
    @Environment(GameModel.self) private var model: GameModel

    var body: some View {
        HStack(spacing: 0) {
            if let back = bar.back { ControlView(control: back) { inBar(IconView(icon: back.icon)) } }
            Text(bar.title).font(.headline).lineLimit(1).minimumScaleFactor(0.6).accessibilityAddTraits(.isHeader)
            Spacer(minLength: 4)
            if bar.showsTimer { TimerView().foregroundStyle(Color(argb: palette.muted)) }
            ForEach(bar.actions, id: \.id) { action in
                ControlView(control: action) {
                    if action.icon == nil {
                        Text(action.text).foregroundStyle(Color(argb: palette.accent)).padding(14)
                    } else {
                        inBar(IconView(icon: action.icon))
                    }
                }
            }
            if let menu = bar.menu {
                Menu {
                    ForEach(menu.items, id: \.id) { item in
                        SystemButton(control: item, model: model)
                    }
                } label: {
                    inBar(IconView(icon: .menu))
                }
                .accessibilityLabel(menu.spoken)
            }
        }
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
        .accessibilityElement(children: .contain)
    }

    private func inBar(_ icon: some View) -> some View {
        icon.font(.system(size: 20, weight: .medium)).frame(width: 48, height: 48)
            .foregroundStyle(Color(argb: palette.accent))
    }
}

/// The timer. It is a view of its own, so that a tick does not rebuild the menu while it is open.
private struct TimerView: View {
    @Environment(GameModel.self) private var model: GameModel

    var body: some View {
        if let timer = model.timer { Text(timer.text).monospacedDigit().accessibilityLabel(timer.spoken) }
    }
}
