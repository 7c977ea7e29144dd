// Fetches what StandInSdk.java needs and runs it. tools/gradle.sh calls this when it finds no Android SDK.
plugins { java }

repositories { mavenCentral() }

val framework by configurations.creating { isTransitive = false }

dependencies {
    implementation("org.ow2.asm:asm:9.9")
    framework("org.robolectric:android-all:16-robolectric-13921718")
}

sourceSets.main {
    java.setSrcDirs(listOf(".")).include("*.java")
}

tasks.register<JavaExec>("writeSdk") {
    classpath = sourceSets.main.get().runtimeClasspath
    mainClass = "StandInSdk"
    args(framework.singleFile, providers.gradleProperty("sdk").get())
}
