import AVFoundation
import CalcudokuCore
import CalcudokuModel
import PhotosUI
import UIKit
import UniformTypeIdentifiers

/// The system's camera and its picker of pictures. Only the camera needs a permission.
@MainActor
final class PictureSource: NSObject {
    private let model: GameModel

    init(model: GameModel) {
        self.model = model
    }

    func presentCamera(over root: UIViewController) async {
        guard UIImagePickerController.isSourceTypeAvailable(.camera), await AVCaptureDevice.requestAccess(for: .video)
        else { return model.report(.noCamera) }
        let camera = UIImagePickerController()
        camera.sourceType = .camera
        camera.delegate = self
        root.present(camera, animated: true)
    }

    func presentPicker(over root: UIViewController) {
        var configuration = PHPickerConfiguration()
        configuration.filter = .images
        let picker = PHPickerViewController(configuration: configuration)
        picker.delegate = self
        root.present(picker, animated: true)
    }
}

extension PictureSource: UIImagePickerControllerDelegate, UINavigationControllerDelegate {
    func imagePickerController(
        _ picker: UIImagePickerController, didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]
    ) {
        let photo = info[.originalImage] as? UIImage
        // The photo is opened afterwards, since nothing else can be presented while the camera is leaving.
        picker.dismiss(animated: true) { [model] in
            Task { await model.open(picture: { photo?.jpegData(compressionQuality: 0.95) }) }
        }
    }

    func imagePickerControllerDidCancel(_ picker: UIImagePickerController) {
        picker.dismiss(animated: true)
    }
}

extension PictureSource: PHPickerViewControllerDelegate {
    func picker(_ picker: PHPickerViewController, didFinishPicking results: [PHPickerResult]) {
        picker.dismiss(animated: true)
        guard let provider = results.first?.itemProvider else { return }
        let (files, delivery) = AsyncStream.makeStream(of: Data?.self)
        // The closure is Sendable, because it is called on another thread. It gets no file when iCloud cannot be reached.
        _ = provider.loadDataRepresentation(forTypeIdentifier: UTType.image.identifier) { @Sendable file, _ in
            delivery.yield(file)
        }
        Task { await model.open(picture: { await files.first { _ in true } ?? nil }) }
    }
}
