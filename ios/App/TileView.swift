import CalcudokuCore
import CalcudokuModel
import SwiftUI

/// A key's drawing, or a tool's icon and label.
struct TileView: View {
    let tile: Tile
    let palette: Palette
    @Environment(GameModel.self) private var model: GameModel
    @Environment(\.accessibilityVoiceOverEnabled) private var hasVoiceOver: Bool
    @State private var isPressed: Bool = false

    var body: some View {
        // A button would act again when a long press ends. VoiceOver has the hold among the tile's actions.
        if let hold = tile.hold, !hasVoiceOver {
            face.opacity(tile.control.dimmed || isPressed ? dimmedOpacity : 1).contentShape(Rectangle())
                .onTapGesture { model.press(tile.control) }
                .onLongPressGesture(
                    minimumDuration: 0.4, perform: { model.press(hold) }, onPressingChanged: { isPressed = $0 }
                )
                .accessibilityElement().accessibilityLabel(tile.control.spoken).accessibilityValue(
                    tile.control.spokenState ?? ""
                )
                .accessibilityAddTraits(
                    tile.control.selected && tile.control.spokenState == nil ? [.isButton, .isSelected] : .isButton
                )
                .accessibilityAction { model.press(tile.control) }
        } else {
            ControlView(control: tile.control) { face }
        }
    }

    @ViewBuilder private var face: some View {
        if let drawing = tile.face { DrawingView(drawing: drawing) } else { tool(tile.control) }
    }

    private func tool(_ control: Control) -> some View {
        let isFilled = control.selected || control.isMain
        return VStack(spacing: 2) {
            IconView(icon: control.icon).font(.system(size: 20)).frame(width: 48, height: 32)
                .foregroundStyle(Color(argb: isFilled ? palette.onAccent : palette.text))
                .card(isFilled ? palette.accent : 0, radius: 16)
            if !control.text.isEmpty { Text(control.text).font(.caption).lineLimit(1).minimumScaleFactor(0.6) }
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}

/// Tiles on a drawing, such as the days of the calendar.
struct TileGridView: View {
    let grid: TileGrid
    let palette: Palette

    var body: some View {
        ZStack {
            DrawingView(drawing: grid.backing)
            ForEach(grid.tiles, id: \.control.spoken) { tile in
                TileView(tile: tile, palette: palette).placed(at: tile.area)
            }
        }
        .frame(width: CGFloat(grid.backing.width), height: CGFloat(grid.backing.height))
        .padding(.horizontal, -16)
        .leftToRight()
    }
}
