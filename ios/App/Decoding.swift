import CalcudokuCore
import CoreGraphics
import Foundation
import ImageIO

/// Shrinks a picture and turns it upright as it decodes, so that a large photo is never whole in memory.
func decodePicture(_ file: Data, for request: PictureRequest) -> Action? {
    guard let source = CGImageSourceCreateWithData(file as CFData, nil),
        let properties = CGImageSourceCopyPropertiesAtIndex(source, 0, nil) as? [CFString: Any],
        let width = properties[kCGImagePropertyPixelWidth] as? Int,
        let height = properties[kCGImagePropertyPixelHeight] as? Int
    else { return nil }
    if Double(width) * Double(height) > Double(request.mostPixels) { return .failed(failure: .pictureTooLarge) }
    let options: [CFString: Any] = [
        // The thumbnail that a camera puts in the file is too small to read.
        kCGImageSourceCreateThumbnailFromImageAlways: true,
        kCGImageSourceCreateThumbnailWithTransform: true,
        kCGImageSourceThumbnailMaxPixelSize: min(max(width, height), Int(request.longestSide)),
    ]
    return CGImageSourceCreateThumbnailAtIndex(source, 0, options as CFDictionary).flatMap(greyPicture)
}

/// The action that opens the image, with a byte for each pixel.
private func greyPicture(of image: CGImage) -> Action? {
    guard
        let context = CGContext(
            data: nil, width: image.width, height: image.height, bitsPerComponent: 8, bytesPerRow: image.width,
            space: CGColorSpaceCreateDeviceGray(), bitmapInfo: CGImageAlphaInfo.none.rawValue),
        let pixels = context.data
    else { return nil }
    let area = CGRect(x: 0, y: 0, width: CGFloat(image.width), height: CGFloat(image.height))
    // What is transparent is taken as paper.
    context.setFillColor(gray: 1, alpha: 1)
    context.fill(area)
    context.draw(image, in: area)
    let greys = withExtendedLifetime(context) { Data(bytes: pixels, count: image.width * image.height) }
    return .openPicture(width: Int32(image.width), height: Int32(image.height), greys: greys)
}
