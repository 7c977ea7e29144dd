import com.android.build.api.artifact.MultipleArtifact
import com.android.build.api.artifact.ScopedArtifact
import com.android.build.api.artifact.SingleArtifact
import com.android.build.api.variant.ScopedArtifacts
import org.gradle.api.tasks.testing.logging.TestExceptionFormat

plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.compose.compiler)
}

val checkout = layout.projectDirectory.dir("../..")
val bindings = rootProject.layout.buildDirectory.dir("bindings")
val oldestSdk = 26

val cargoManifest = providers.fileContents(checkout.file("Cargo.toml")).asText.get()
val (major, minor, patch) =
    Regex("""^version = "(\d+)\.(\d{1,3})\.(\d{1,3})"""", RegexOption.MULTILINE).find(cargoManifest)?.destructured
        ?: error("The version in Cargo.toml must be three numbers, the last two below 1000.")

/** A value from the environment, or else from a gradle.properties. */
fun setting(name: String): String? =
    providers.environmentVariable(name).orElse(providers.gradleProperty(name)).orNull?.ifEmpty { null }

fun signingSetting(name: String): String = setting(name) ?: error("CALCUDOKU_KEYSTORE is set, so $name must be too.")

android {
    namespace = "app.calcudoku"
    compileSdk = 36

    defaultConfig {
        applicationId = "app.calcudoku"
        minSdk = oldestSdk
        targetSdk = 36
        versionName = "$major.$minor.$patch"
        versionCode = major.toInt() * 1_000_000 + minor.toInt() * 1_000 + patch.toInt()
        // JNA ships more ABIs than the Rust library does; a phone that chose one of them would crash.
        ndk.abiFilters += listOf("arm64-v8a", "armeabi-v7a", "x86_64")
    }

    val ownKey =
        setting("CALCUDOKU_KEYSTORE")?.let { keystore ->
            signingConfigs.create("own") {
                storeFile = checkout.file(keystore).asFile
                storePassword = signingSetting("CALCUDOKU_KEYSTORE_PASSWORD")
                keyAlias = signingSetting("CALCUDOKU_KEY_ALIAS")
                keyPassword = setting("CALCUDOKU_KEY_PASSWORD") ?: storePassword
            }
        }

    buildTypes.named("release") {
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
        signingConfig = ownKey ?: signingConfigs["debug"]
    }

    buildFeatures.compose = true
    sourceSets["main"].kotlin.directories += listOf("../ui/src", "${bindings.get().dir("kotlin")}")
    sourceSets["main"].assets.directories += "../../fonts"
    testOptions.unitTests.isIncludeAndroidResources = true
    // The libraries arrive stripped, and stripping them again would need a real NDK.
    packaging.jniLibs.keepDebugSymbols += "**/*.so"
    // Compresses them in the APK, where two of the three ABIs are dead weight. A phone unpacks only its own.
    packaging.jniLibs.useLegacyPackaging = true

    lint {
        warningsAsErrors = true
        textReport = true
    }
}

kotlin.compilerOptions.allWarningsAsErrors = true

composeCompiler.stabilityConfigurationFiles.add(layout.projectDirectory.file("../ui/stable-types.conf"))

dependencies {
    implementation(platform(libs.compose.bom))
    implementation(libs.activity.compose)
    implementation(libs.compose.material3)
    implementation(libs.coroutines.android)
    implementation(variantOf(libs.jna) { artifactType("aar") })

    // The jar holds JNA's native code for computers, the aar for phones.
    testImplementation(libs.jna)
    testImplementation(libs.compose.test.junit4)
    testImplementation(libs.junit)
    testImplementation(libs.robolectric)
}

tasks.preBuild { dependsOn(":buildBindings") }

abstract class BuildPhoneLibraries : Exec() {
    @get:OutputDirectory
    abstract val libraries: DirectoryProperty

    @get:OutputDirectory
    abstract val symbols: DirectoryProperty

    override fun exec() {
        args(libraries.get(), symbols.get())
        super.exec()
    }
}

// As generated jniLibs they are built for packaging only, so unit tests do not wait for them.
androidComponents.onVariants { variant ->
    val task =
        tasks.register<BuildPhoneLibraries>("build${variant.name.replaceFirstChar(Char::uppercase)}PhoneLibraries") {
            description = "Builds the Rust library for each Android ABI."
            inputs.files(checkout.files("core", "build.rs", "Cargo.toml", "Cargo.lock"))
            inputs.files(checkout.files("tools/build/android-libraries.sh", "tools/stand-in/ndk.sh", "tools/lib"))
            inputs.property("site", providers.environmentVariable("CALCUDOKU_SITE").orElse(""))
            // A library linked by the stand-in must not outlive the arrival of a real NDK.
            inputs.property("ndk", listOf("ANDROID_NDK_HOME", "ANDROID_NDK_ROOT").map { setting(it).orEmpty() })
            inputs.property(
                "ndksInSdk",
                androidComponents.sdkComponents.sdkDirectory.map {
                    it.dir("ndk").asFile.list().orEmpty().sorted()
                },
            )
            commandLine(checkout.file("tools/build/android-libraries.sh"), oldestSdk)
        }
    variant.sources.jniLibs?.addGeneratedSourceDirectory(task, BuildPhoneLibraries::libraries)
    variant.artifacts.use(task).wiredWith(BuildPhoneLibraries::symbols)
        .toAppendTo(MultipleArtifact.NATIVE_SYMBOL_TABLES)
    // Play compresses the download itself, and a phone that need not unpack the libraries stores them once.
    variant.packaging.jniLibs.useLegacyPackagingFromBundle = false
}

/** Copies what R8 starts from to one folder, for the checks in :shipped. */
abstract class GatherUnshrunk : DefaultTask() {
    @get:InputFiles
    abstract val libraries: ListProperty<RegularFile>

    @get:InputFiles
    abstract val own: ListProperty<Directory>

    @get:InputFile
    abstract val manifest: RegularFileProperty

    @get:OutputDirectory
    abstract val output: DirectoryProperty

    @TaskAction
    fun gather() {
        val folder = output.get().asFile.apply { deleteRecursively() }
        libraries.get().forEachIndexed { index, jar -> jar.asFile.copyTo(folder.resolve("libraries/$index.jar")) }
        own.get().forEach { it.asFile.copyRecursively(folder.resolve("own")) }
        manifest.get().asFile.copyTo(folder.resolve("AndroidManifest.xml"))
    }
}

androidComponents.onVariants(androidComponents.selector().withBuildType("release")) { variant ->
    val task =
        tasks.register<GatherUnshrunk>("gatherUnshrunk") {
            description = "Gathers the release's classes as they are before R8, and its manifest."
            manifest = variant.artifacts.get(SingleArtifact.MERGED_MANIFEST)
            output = layout.buildDirectory.dir("unshrunk")
        }
    variant.artifacts.forScope(ScopedArtifacts.Scope.ALL).use(task)
        .toGet(ScopedArtifact.CLASSES, GatherUnshrunk::libraries, GatherUnshrunk::own)
}

/** Fails on a library that the About page's licences do not cover. */
abstract class CheckLicences : DefaultTask() {
    @get:Input
    abstract val app: Property<ResolvedComponentResult>

    @get:InputFile
    abstract val list: RegularFileProperty

    @TaskAction
    fun check() {
        val components = mutableSetOf<ResolvedComponentResult>()

        fun visit(component: ResolvedComponentResult) {
            val dependencies = component.dependencies.filterIsInstance<ResolvedDependencyResult>()
            dependencies.map { it.selected }.filter(components::add).forEach(::visit)
        }
        visit(app.get())
        val file = list.get().asFile
        val groups = file.readLines().filterNot { it.startsWith("#") }.map { it.substringAfterLast("|") }
        val libraries = components.mapNotNull { it.moduleVersion }
        val unlisted = libraries.filter { library -> groups.none { "${library.group}.".startsWith("$it.") } }
        check(unlisted.isEmpty()) { "Add the licences of $unlisted to $file, then run: make licences" }
    }
}

tasks.register<CheckLicences>("checkLicences") {
    group = "verification"
    description = "Checks that each library in the app has its licence listed."
    app = configurations["releaseRuntimeClasspath"].incoming.resolutionResult.rootComponent
    list = checkout.file("tools/generate/licences/bundled.txt")
}

tasks.withType<Test>().configureEach {
    val library = bindings.get().dir("lib")
    val screenshots = checkout.dir("dist/screenshots")
    // Asking for the tests, or for their screenshots, always runs them.
    outputs.upToDateWhen { false }
    doFirst { screenshots.asFile.mkdirs() }
    systemProperty("jna.library.path", library.asFile.path)
    systemProperty("calcudoku.screenshots", screenshots.asFile.path)
    // As on a phone, where a service such as printing must be asked for by the Activity.
    systemProperty("robolectric.createActivityContexts", true)
    maxHeapSize = "2g"
    jvmArgs("--enable-native-access=ALL-UNNAMED")
    testLogging {
        events("passed", "skipped", "failed")
        exceptionFormat = TestExceptionFormat.FULL
    }
}

// Robolectric cannot mix Android 8's legacy graphics and Android 16's native graphics in one JVM.
val oldestAndroidTests = "*.OldestAndroidTest"
val testOldestAndroid by tasks.registering(Test::class) {
    group = "verification"
    description = "Runs OldestAndroidTest in a JVM of its own."
    val otherTests = tasks.getByName<Test>("testDebugUnitTest")
    testClassesDirs = otherTests.testClassesDirs
    classpath = otherTests.classpath
    filter.includeTestsMatching(oldestAndroidTests)
}

tasks.withType<Test>().named { it == "testDebugUnitTest" }.configureEach {
    filter.excludeTestsMatching(oldestAndroidTests)
}

tasks.named { it == "test" }.configureEach { dependsOn(testOldestAndroid) }
