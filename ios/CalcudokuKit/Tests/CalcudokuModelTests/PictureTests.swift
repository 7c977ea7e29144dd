import CalcudokuCore
import Foundation
import Testing

@testable import CalcudokuModel

@MainActor
struct PictureTests {
    private let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
        .appendingPathComponent("../../../../tests/pictures/small.generated.pgm")

    @Test(arguments: zip(["Take a photo", "Choose a picture"], [true, false]))
    func aPictureIsAskedForReadAndPlayed(choice: String, fromCamera: Bool) async throws {
        let (phone, picture) = (await Phone(), try Data(contentsOf: file))
        try await phone.press("Your own", choice)
        guard case .pickPicture(let request) = try phone.takeDialog() else { throw Unexpected() }
        #expect(request.fromCamera == fromCamera)
        await phone.model.open(picture: { picture })
        await phone.settle()
        guard case .picture(let drawing) = try phone.page.blocks.first else { throw Unexpected() }
        #expect(drawing.rasters.first?.file.prefix(2) == Data("BM".utf8))
        try await phone.press("Play")
        try await phone.solve(0..<15)
        #expect(try phone.digits == "1234214334124320")
    }

    @Test func aPictureFromAnotherAppIsReadAndNotKept() async throws {
        let phone = await Phone()
        let copy = try phone.put(try Data(contentsOf: file), at: "Inbox/puzzle.pgm")
        await phone.model.open(fileFromAnotherApp: copy)
        await phone.settle()
        #expect(try phone.page.bar.title == "From your picture" && !FileManager.default.fileExists(atPath: copy.path))
    }

    /// The last two bytes of a JPEG are its end marker, which holds none of the picture.
    @Test(arguments: zip([2, 3], ["No puzzle was found", "cut short"]))
    func aPhotoIsRefusedAsCutShortOnlyIfItLacksSomePixels(missingBytes: Int, answer: String) async throws {
        let phone = await Phone()
        let jpeg = try Data(contentsOf: file.deletingLastPathComponent().appending(path: "sequential.generated.jpg"))
        let copy = try phone.put(jpeg.dropLast(missingBytes), at: "Inbox/PHOTO.JPG")
        await phone.model.open(fileFromAnotherApp: copy)
        await phone.settle()
        #expect(try phone.alert.message.contains(answer))
    }

    @Test func aPhotoInTheCloudIsSeenToBeComingAndItsFailureIsNamed() async throws {
        let phone = await Phone()
        let model = phone.model
        await model.open(picture: {
            #expect(await model.isFetching)
            return nil
        })
        await phone.settle()
        #expect(try phone.alert.message.contains("could not be read") && !model.isFetching)
    }

    @Test func aFileThatIsNoPictureAndACameraThatIsNotAllowedAreNamed() async throws {
        let phone = await Phone()
        await phone.model.open(picture: { Data("milk, eggs".utf8) })
        await phone.settle()
        #expect(try phone.alert.message.contains("not a picture"))
        try await phone.press("OK")
        phone.model.report(.noCamera)
        await phone.settle()
        #expect(try phone.alert.message.contains("camera cannot be used"))
    }
}
