import CalcudokuCore
import SwiftUI
import UIKit

/// Paints one of the core's drawings at its own size, or smaller where that does not fit.
struct DrawingView: View {
    let drawing: Drawing

    var body: some View {
        // Decoration is left without an element, not hidden, since it may be all that a button holds.
        if drawing.spoken.isEmpty {
            canvas
        } else {
            canvas.accessibilityElement().accessibilityLabel(drawing.spoken).accessibilityAddTraits(.isImage)
        }
    }

    private var canvas: some View {
        // The closure is Sendable, because one that is tied to the main actor traps if SwiftUI renders on another thread.
        Canvas { @Sendable [drawing] context, size in drawing.draw(in: &context, width: size.width) }
            .aspectRatio(CGFloat(drawing.width / drawing.height), contentMode: .fit)
            .frame(maxWidth: CGFloat(drawing.width), maxHeight: CGFloat(drawing.height))
            .leftToRight()
    }
}

/// All that a caption's layout depends on.
private struct Appearance: Hashable {
    let text: String
    let size: Float
    let isBold: Bool

    var font: Font { Font.custom(isBold ? "Inter-Bold" : "Inter-Medium", fixedSize: CGFloat(size)) }
}

extension Drawing {
    fileprivate func draw(in context: inout GraphicsContext, width available: CGFloat) {
        context.scaleBy(x: available / CGFloat(width), y: available / CGFloat(width))
        for raster in rasters {
            if let image = UIImage(data: raster.file) { context.draw(Image(uiImage: image), in: raster.area.rect) }
        }
        for patch in patches {
            let path = Path(roundedRect: patch.area.rect, cornerRadius: CGFloat(patch.radius), style: .circular)
            if patch.outline == 0 {
                context.fill(path, with: .color(Color(argb: patch.color)))
            } else {
                context.stroke(path, with: .color(Color(argb: patch.color)), lineWidth: CGFloat(patch.outline))
            }
        }
        for segment in segments {
            var path = Path()
            path.move(to: CGPoint(x: CGFloat(segment.fromX), y: CGFloat(segment.fromY)))
            path.addLine(to: CGPoint(x: CGFloat(segment.toX), y: CGFloat(segment.toY)))
            let style = StrokeStyle(lineWidth: CGFloat(segment.width), lineCap: .round)
            context.stroke(path, with: .color(Color(argb: segment.color)), style: style)
        }
        // A board full of notes has hundreds of captions, but few different ones to lay out.
        var laidOut: [Appearance: GraphicsContext.ResolvedText] = [:]
        for caption in captions {
            let appearance = Appearance(text: caption.text, size: caption.size, isBold: caption.bold)
            var text = laidOut[appearance] ?? context.resolve(Text(appearance.text).font(appearance.font))
            laidOut[appearance] = text
            text.shading = .color(Color(argb: caption.color))
            context.draw(text, at: CGPoint(x: CGFloat(caption.x), y: CGFloat(caption.y)), anchor: .center)
        }
    }
}

extension Area {
    var rect: CGRect { CGRect(x: CGFloat(x), y: CGFloat(y), width: CGFloat(width), height: CGFloat(height)) }
}

extension Color {
    init(argb: Int32) {
        let channel = { (shift: Int32) -> Double in Double((argb >> shift) & 255) / 255 }
        self.init(.sRGB, red: channel(16), green: channel(8), blue: channel(0), opacity: channel(24))
    }
}
