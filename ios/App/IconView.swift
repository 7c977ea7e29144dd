import CalcudokuCore
import CalcudokuModel
import SwiftUI

/// Draws one of the core's icons, or nothing for a control that has none.
struct IconView: View {
    let icon: Icon?

    var body: some View {
        switch icon?.image {
        case .symbol(let name): Image(systemName: name)
        case .cage: cage
        case .colon: Text(":").font(.title3.bold())
        case nil: EmptyView()
        }
    }

    private var cage: some View {
        Canvas { @Sendable context, _ in
            var outline = Path()
            outline.move(to: CGPoint(x: 4, y: 4))
            for (x, y) in [(12, 4), (12, 12), (20, 12), (20, 20), (4, 20), (4, 4)] {
                outline.addLine(to: CGPoint(x: x, y: y))
            }
            context.stroke(
                outline, with: .foreground, style: StrokeStyle(lineWidth: 1.7, lineCap: .round, lineJoin: .round))
        }
        .frame(width: 24, height: 24)
    }
}

/// A button in one of the system's menus or bars, which can show an SF Symbol and no other icon.
struct SystemButton: View {
    let control: Control
    let model: GameModel

    var body: some View {
        if let name = control.icon?.symbolName {
            Button(control.text, systemImage: name) { model.press(control) }
        } else {
            Button(control.text) { model.press(control) }
        }
    }
}
