import CalcudokuCore
import CalcudokuModel
import SwiftUI
import UIKit

@main
struct CalcudokuApp: App {
    @State private var model: GameModel = GameModel.stored(on: SystemPlatform())

    var body: some Scene {
        WindowGroup {
            RootView(model: model).environment(model)
        }
    }
}

/// Tells the core about the screen, and draws its frames.
struct RootView: View {
    @Bindable var model: GameModel
    @Environment(\.scenePhase) private var scenePhase: ScenePhase
    @Environment(\.colorScheme) private var colorScheme: ColorScheme
    @Environment(\.accessibilityVoiceOverEnabled) private var hasVoiceOver: Bool
    @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
    @ScaledMetric(relativeTo: .body) private var textPercent: CGFloat = 100

    var body: some View {
        ZStack(alignment: .top) {
            // The launch screen's colour, so that nothing flashes before the first frame.
            Color("Page").ignoresSafeArea()
            GeometryReader { proxy in
                Color.clear.onChange(of: surroundings(proxy.size), initial: true) { _, new in
                    // The languages include the app's own setting. The first weekday can change while the app is away.
                    model.localize(to: Locale.preferredLanguages, firstWeekday: Calendar.current.firstWeekday)
                    model.adapt(to: new)
                }
            }
            .belowWindowControls()
            if let frame = model.frame, let home = frame.pages.first { pages(from: home, frame.palette) }
            if let frame = model.frame, let progress = frame.progress, !model.showsSheet {
                // Clear of the buttons at the bar's ends.
                ProgressCardView(progress: progress, palette: frame.palette).padding(.horizontal, 52)
            } else if let frame = model.frame, model.isFetching {
                ProgressView().padding(14).card(frame.palette.tonal, radius: 16)
            }
        }
        .ignoresSafeArea(.keyboard)
        .environment(\.layoutDirection, model.frame?.isRightToLeft == true ? .rightToLeft : .leftToRight)
        .onOpenURL { url in Task { await model.open(fileFromAnotherApp: url) } }
        .onChange(of: model.frame?.keepsScreenOn == true) { _, new in UIApplication.shared.isIdleTimerDisabled = new }
        .sensoryFeedback(trigger: model.haptic) { _, new in new?.value.feedback }
        .onChange(of: chosenStyle) { _, new in apply(new) }
    }

    /// The theme that the player has chosen, or `.unspecified` to follow the system.
    private var chosenStyle: UIUserInterfaceStyle {
        guard let frame = model.frame, frame.overridesSystemTheme else { return .unspecified }
        return frame.palette.dark ? .dark : .light
    }

    /// Sets the theme on the windows, since SwiftUI's `preferredColorScheme(nil)` can leave the last choice in force.
    private func apply(_ style: UIUserInterfaceStyle) {
        for case let scene as UIWindowScene in UIApplication.shared.connectedScenes {
            for window in scene.windows { window.overrideUserInterfaceStyle = style }
        }
    }

    private func surroundings(_ size: CGSize) -> Surroundings {
        Surroundings(
            active: scenePhase == .active, dark: colorScheme == .dark, width: Float(size.width),
            height: Float(size.height), textScale: Float(textPercent / 100), screenReader: hasVoiceOver,
            utcOffsetMinutes: Int32(TimeZone.autoupdatingCurrent.secondsFromGMT() / 60), reducesMotion: reducesMotion)
    }

    private func pages(from home: Page, _ palette: Palette) -> some View {
        NavigationStack(path: $model.path) {
            PageView(id: home.id).navigationDestination(for: String.self) { id in PageView(id: id) }
        }
        .sheet(isPresented: $model.showsSheet) {
            if let page = model.presented.sheet { SheetView(page: page, palette: palette).environment(model) }
        }
        .alert(model.presented.prompt?.title ?? "", isPresented: $model.showsPrompt) {
            ForEach(model.presented.prompt?.buttons ?? [], id: \.id) { button in
                Button(button.text, role: role(of: button)) { model.press(button) }
            }
        } message: {
            Text(model.presented.prompt?.message ?? "")
        }
        .tint(Color(argb: palette.accent))
    }

    private func role(of button: Control) -> ButtonRole? {
        switch button.emphasis {
        case .destructive: .destructive
        case .plain, .prominent: button == model.presented.prompt?.wayOut ? .cancel : nil
        }
    }
}

extension Haptic {
    fileprivate var feedback: SensoryFeedback {
        switch self {
        case .entry: .selection
        case .error: .error
        case .win: .success
        }
    }
}

/// The page with this id. It is still drawn while it slides away, after it has left the frame.
struct PageView: View {
    let id: String
    @Environment(GameModel.self) private var model: GameModel

    var body: some View {
        if let page = model.presented.pages[id], let palette = model.frame?.palette {
            ZStack {
                switch page.content {
                case .stage(let stage):
                    StageView(bar: page.bar, stage: stage, palette: palette).leftToRight().belowWindowControls()
                case .blocks(let list):
                    ListPageView(page: page, list: list, palette: palette)
                }
            }
            .foregroundStyle(Color(argb: palette.text))
            // This is no layer of the stack, since a large title collapses reliably only with the scroll view first.
            .background(Color(argb: palette.page))
        }
    }
}
