import CalcudokuCore
import Testing

@testable import CalcudokuModel

@MainActor
struct LanguageTests {
    @Test func aChangeOfLanguageKeepsTheGame() async throws {
        let phone = await Phone()
        try await phone.press("Easy")
        try await phone.solve(0..<3)
        let digits = try phone.digits
        phone.model.localize(to: ["fi-FI", "de-FI", "en-FI"], firstWeekday: 2)
        await phone.settle()
        #expect(try phone.page.bar.title == "Leicht" && phone.digits == digits)
    }

    @Test(arguments: zip(["en", "de", "nl", "pl"], [IconImage.symbol("divide"), .colon, .colon, .colon]))
    func theChipForDivisionShowsTheLanguagesSign(language: String, sign: IconImage) async throws {
        let phone = await Phone()
        try await phone.press("Custom")
        phone.model.localize(to: [language], firstWeekday: 2)
        await phone.settle()
        let signs = try phone.page.blocks.flatMap(\.controls).compactMap(\.icon?.image)
        #expect(signs == [.symbol("plus"), .symbol("minus"), .symbol("multiply"), sign])
    }

    @Test(arguments: zip([1, 2, 7], ["SMTWTFS", "MTWTFSS", "SSMTWTF"]))
    func theWeekStartsOnTheCalendarsFirstDay(firstWeekday: Int, letters: String) async throws {
        let phone = await Phone()
        phone.model.localize(to: ["en-US"], firstWeekday: firstWeekday)
        try await phone.press("Calendar")
        var captions: [Caption] = []
        for case .tiles(let grid) in try phone.page.blocks { captions += grid.backing.captions }
        #expect(captions[1...7].map(\.text).joined() == letters)
    }
}
