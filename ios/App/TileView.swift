import CalcudokuCore
import SwiftUI

/// A key's drawing, or a tool's icon and label.
struct TileView: View {
    let tile: Tile
    let palette: Palette

    var body: some View {
        ControlView(control: tile.control) {
            if let face = tile.face { DrawingView(drawing: face) } else { tool(tile.control) }
        }
    }

    private func tool(_ control: Control) -> some View {
        let isFilled = control.selected || control.prominent
        return VStack(spacing: 2) {
            IconView(control: control).font(.system(size: 20)).frame(width: 48, height: 32)
                .foregroundStyle(Color(argb: isFilled ? palette.onAccent : palette.text))
                .card(isFilled ? palette.accent : 0, radius: 16)
            if !control.text.isEmpty { Text(control.text).font(.caption).lineLimit(1).minimumScaleFactor(0.6) }
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}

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
    }
}
