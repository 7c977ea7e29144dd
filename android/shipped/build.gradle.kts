// Checks on the release build. Nothing here is compiled against the app, whose names R8 changes.
import org.gradle.api.attributes.java.TargetJvmEnvironment.STANDARD_JVM
import org.gradle.api.attributes.java.TargetJvmEnvironment.TARGET_JVM_ENVIRONMENT_ATTRIBUTE
import org.gradle.api.tasks.testing.logging.TestExceptionFormat
import org.jetbrains.kotlin.gradle.tasks.KotlinCompile

plugins {
    alias(libs.plugins.android.library)
}

val checkout = layout.projectDirectory.dir("../..")
val app = layout.projectDirectory.dir("../app")
val apk = app.file("build/outputs/apk/release/app-release.apk")
val bundle = app.file("build/outputs/bundle/release/app-release.aab")
val unshrunk = app.dir("build/unshrunk")

android {
    namespace = "app.calcudoku.shipped"
    compileSdk = 36
    defaultConfig.minSdk = 26
}

kotlin.compilerOptions.allWarningsAsErrors = true

val r8 by configurations.creating { isTransitive = false }
val jnaForComputers by configurations.creating
val oldestApi by configurations.creating { isTransitive = false }
val packageTools by configurations.creating {
    // Or its attributes would make the tests take it for this module.
    isCanBeConsumed = false
    // Guava has one build for Android and one for computers.
    attributes.attribute(Usage.USAGE_ATTRIBUTE, objects.named(Usage.JAVA_RUNTIME))
    attributes.attribute(TARGET_JVM_ENVIRONMENT_ATTRIBUTE, objects.named(STANDARD_JVM))
}

dependencies {
    r8(libs.android.builder)
    jnaForComputers(libs.jna)
    oldestApi(variantOf(libs.oldest.android.api) { artifactType("signature") })
    packageTools(libs.apksig)
    packageTools(libs.bundletool)

    testImplementation(libs.animal.sniffer)
    testImplementation(libs.junit)
    testImplementation(libs.robolectric)
}

tasks.withType<KotlinCompile>().named { "UnitTest" in it }.configureEach {
    source(app.file("src/test/kotlin/app/calcudoku/TalkBack.kt"))
}

val packOwnClasses by tasks.registering(Jar::class) {
    description = "Packs the app's own classes, since R8 reads no folders."
    dependsOn(":app:gatherUnshrunk")
    from(unshrunk.dir("own"))
    archiveFileName = "own.jar"
    destinationDirectory = layout.buildDirectory
}

val shrunk = layout.buildDirectory.file("shrunk.jar").get()
val shrinkForJvm by tasks.registering(JavaExec::class) {
    description = "Runs the APK's R8 again on the same classes and rules, to get class files in place of dex."
    dependsOn(":app:minifyReleaseWithR8")
    val rules = app.file("build/outputs/mapping/release/configuration.txt")
    // The APK's R8 reads the manifest itself. aapt2 has written what it names as rules.
    val manifestRules =
        app.file("build/intermediates/aapt_proguard_file/release/processReleaseResources/aapt_rules.txt")
    val program = files(packOwnClasses, fileTree(unshrunk.dir("libraries")))
    val sdk = files(androidComponents.sdkComponents.bootClasspath)
    inputs.files(rules, manifestRules, program, sdk)
    outputs.file(shrunk)
    classpath = r8
    mainClass = "com.android.tools.r8.R8"
    maxHeapSize = "2g"
    args("--release", "--classfile", "--pg-conf", rules, "--pg-conf", manifestRules, "--output", shrunk)
    // The APK's own run has already reported what matters.
    args("--map-diagnostics", "info", "none", "--map-diagnostics", "warning", "none")
    argumentProviders +=
        CommandLineArgumentProvider { sdk.flatMap { listOf("--lib", it.path) } + program.map { it.path }.sorted() }
}

// Without JNA's classes, which would stand in for any that R8 had removed.
val unpackJnaNatives by tasks.registering(Sync::class) {
    description = "Unpacks JNA's native half for computers."
    from(zipTree(jnaForComputers.elements.map { it.single() })) { include("**/*jnidispatch*") }
    into(layout.buildDirectory.dir("jna"))
}

val phoneLibrary = layout.buildDirectory.dir("library").get()
val buildPhoneLibraryHere by tasks.registering(Exec::class) {
    description = "Builds the Rust library for this computer as it is built for phones."
    inputs.files(checkout.files("core", "build.rs", "Cargo.toml", "Cargo.lock"))
    inputs.files(checkout.files("tools/build/phone-library-here.sh", "tools/lib"))
    outputs.dir(phoneLibrary)
    commandLine(checkout.file("tools/build/phone-library-here.sh"), phoneLibrary)
}

val robolectricSettings = layout.buildDirectory.dir("robolectric").get()
val pointRobolectricAtApk by tasks.registering(WriteProperties::class) {
    description = "Has Robolectric take the manifest, the resources and the assets from the APK."
    destinationFile = robolectricSettings.file("com/android/tools/test_config.properties")
    property("android_resource_apk", apk.asFile.path)
    property("android_merged_manifest", unshrunk.file("AndroidManifest.xml").asFile.path)
}

// After the Android plugin has set the class path.
afterEvaluate {
    tasks.withType<Test>().configureEach {
        dependsOn(":app:assembleRelease", buildPhoneLibraryHere, pointRobolectricAtApk)
        classpath = files(shrinkForJvm, unpackJnaNatives, robolectricSettings) + classpath
        outputs.upToDateWhen { false }
        systemProperty("jna.library.path", phoneLibrary.asFile.path)
        systemProperty("calcudoku.shrunk", shrunk.asFile.path)
        systemProperty("calcudoku.unshrunk", unshrunk.asFile.path)
        val signatures = files(oldestApi)
        jvmArgumentProviders += CommandLineArgumentProvider { listOf("-Dcalcudoku.oldestApi=${signatures.asPath}") }
        maxHeapSize = "2g"
        jvmArgs("--enable-native-access=ALL-UNNAMED")
        testLogging {
            events("passed", "skipped", "failed")
            exceptionFormat = TestExceptionFormat.FULL
        }
    }
}

tasks.register<Exec>("checkPackages") {
    group = "verification"
    description = "Checks the sizes, permissions, signatures and native libraries of the APK and the App Bundle."
    dependsOn(":app:assembleRelease", ":app:bundleRelease")
    val aapt2 = androidComponents.sdkComponents.aapt2.flatMap { it.executable }
    val tools = files(packageTools)
    commandLine(checkout.file("tools/check/packages.sh"), apk, bundle, rootDir.resolve("build/bindings/kotlin"))
    argumentProviders += CommandLineArgumentProvider { listOf(aapt2.get().asFile.path, tools.asPath) }
}
