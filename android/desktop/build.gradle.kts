plugins {
    alias(libs.plugins.kotlin.jvm)
    alias(libs.plugins.compose.compiler)
    alias(libs.plugins.compose.desktop)
}

val bindings = rootProject.layout.buildDirectory.dir("bindings")

kotlin {
    compilerOptions.allWarningsAsErrors = true
    sourceSets.named("main") {
        kotlin.srcDirs("../ui/src", files(bindings.map { it.dir("kotlin") }).builtBy(":buildBindings"))
        resources.srcDir("../../fonts")
    }
}

composeCompiler.stabilityConfigurationFiles.add(layout.projectDirectory.file("../ui/stable-types.conf"))

dependencies {
    implementation(compose.desktop.currentOs)
    implementation(libs.compose.desktop.back)
    implementation(libs.compose.desktop.material3)
    implementation(libs.coroutines.swing)
    implementation(libs.jna)
}

compose.desktop.application {
    mainClass = "app.calcudoku.desktop.MainKt"
    jvmArgs("-Djna.library.path=${bindings.get().dir("lib")}", "--enable-native-access=ALL-UNNAMED")
}

tasks.register<JavaExec>("benchmarkTap") {
    description = "Times a tap and the opening of the app, on the release library that `make bench` builds."
    classpath = sourceSets["main"].runtimeClasspath
    mainClass = "app.calcudoku.desktop.TapBenchmark"
    systemProperty("java.awt.headless", true)
    jvmArgs("-Djna.library.path=${rootDir.resolve("../target/release")}", "--enable-native-access=ALL-UNNAMED")
}
