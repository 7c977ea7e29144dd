import CalcudokuCore
import Foundation
import Testing

@testable import CalcudokuModel

@MainActor
struct PrintTests {
    @Test(arguments: zip(["A4", "Letter"], [595, 612]))
    func thePrinterGetsAPdfAndItsPaper(paper: String, width: Int) async throws {
        let phone = await Phone()
        try await phone.press("Easy", "Print", paper, "Print")
        guard case .print(let request) = try phone.takeDialog() else { throw Unexpected() }
        let box = try #require(
            String(decoding: request.file.bytes, as: UTF8.self).firstMatch(of: /MediaBox ?\[0 0 ([\d.]+) ([\d.]+)/))
        let drawnFor = [box.1, box.2].map { Double($0)?.rounded() }
        #expect(drawnFor == [request.paper.size.width, request.paper.size.height].map { Double($0) })
        #expect(Int(request.paper.size.width) == width)
    }

    @Test func aPdfIsSavedOrShared() async throws {
        let phone = await Phone()
        try await phone.press("Easy", "Print", "Save as PDF")
        guard case .saveFile(let saved) = try phone.takeDialog() else { throw Unexpected() }
        #expect(try saved.pathExtension == "pdf" && Data(contentsOf: saved).starts(with: Data("%PDF".utf8)))

        try await phone.press("Share PDF")
        guard case .shareFile(let shared) = try phone.takeDialog() else { throw Unexpected() }
        #expect(try shared.pathExtension == "pdf" && Data(contentsOf: shared).starts(with: Data("%PDF".utf8)))
    }
}
