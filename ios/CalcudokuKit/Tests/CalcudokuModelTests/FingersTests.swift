import CalcudokuCore
import Foundation
import Testing

@testable import CalcudokuModel

@MainActor
struct FingersTests {
    /// Fingers on the line across the middle of the board.
    private func across(_ places: Double...) -> [CGPoint] { places.map { CGPoint(x: $0, y: 0.5) } }

    private func middleSquare(of phone: Phone) async throws -> Area {
        await phone.settle()
        return try phone.squares[14].area
    }

    @Test func twoFingersZoomTheBoardAndMoveItAndSelectNothing() async throws {
        let phone = await Phone()
        try await phone.press("Medium")
        let whole = try await middleSquare(of: phone)
        let side = try phone.stage.boardArea.width

        phone.move(fingers: [across(0.4), across(0.4, 0.6), across(0.3, 0.7), across(0.3)])
        let close = try await middleSquare(of: phone)
        #expect(abs(close.width / whole.width - 2) < 0.05)

        phone.move(fingers: [across(0.3, 0.5), across(0.5, 0.7)])
        let moved = try await middleSquare(of: phone)
        #expect(abs(moved.x - close.x - 0.2 * side) < 1 && abs(moved.width - close.width) < 0.1)
        #expect(try phone.selectedCount == 0)
    }

    @Test(arguments: zip([TouchPhase.lifted, .cancelled], [1, 0]))
    func aTouchThatTheSystemTakesOverIsNoTap(ending: TouchPhase, selected: Int) async throws {
        let phone = await Phone()
        try await phone.press("Medium")
        phone.move(fingers: [across(0.1)], ending: ending)
        await phone.settle()
        #expect(try phone.selectedCount == selected)
    }
}
