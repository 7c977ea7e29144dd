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
        guard case .picture(let request) = try phone.takeDialog() else { throw Unexpected() }
        #expect(request.fromCamera == fromCamera)
        await phone.model.read(picture: { picture })
        await phone.settle()
        #expect(try phone.page.blocks.first?.picture?.rasters.first?.file.prefix(2) == Data("BM".utf8))
        try await phone.press("Play")
        try await phone.solve(0..<16)
        #expect(phone.game.facts().digits == "1234214334124321")
    }

    @Test func aPictureFromAnotherAppIsReadAndNotKept() async throws {
        let phone = await Phone()
        let copy = try phone.put(try Data(contentsOf: file), at: "Inbox/puzzle.pgm")
        await phone.model.open(fileFromAnotherApp: copy)
        await phone.settle()
        #expect(try phone.page.bar.title == "From your picture" && !FileManager.default.fileExists(atPath: copy.path))
    }

    @Test func aPhotoThatIsCutShortIsNamedAndNotReadInPart() async throws {
        let phone = await Phone()
        let copy = try phone.put(Data([0xff, 0xd8, 0xff, 0xda, 0, 2, 1, 2, 3]), at: "Inbox/PHOTO.JPG")
        await phone.model.open(fileFromAnotherApp: copy)
        await phone.settle()
        #expect(try phone.alert.message.contains("cut short"))
    }

    @Test func aPhotoInTheCloudIsSeenToBeComingAndItsFailureIsNamed() async throws {
        let phone = await Phone()
        let model = phone.model
        await model.read(picture: {
            #expect(await model.isFetching)
            return Data()
        })
        await phone.settle()
        #expect(try phone.alert.message.contains("could not be read") && !model.isFetching)
    }

    @Test func aFileThatIsNoPictureAndACameraThatIsNotAllowedAreNamed() async throws {
        let phone = await Phone()
        await phone.model.read(picture: { Data("milk, eggs".utf8) })
        await phone.settle()
        #expect(try phone.alert.message.contains("not a picture"))
        try await phone.press("OK")
        phone.model.send(.noCamera)
        await phone.settle()
        #expect(try phone.alert.message.contains("camera cannot be used"))
    }
}
