import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Writes a folder that the Android Gradle plugin accepts as an SDK, from Robolectric's build of the
 * Android framework and the JDK's own API. Arguments: the framework jar, then the folder.
 */
public final class StandInSdk {
    private static final int API_LEVEL = 36;
    private static final String BUILD_TOOLS_VERSION = "36.0.0";

    /** In ct.sym the top folder lists the Java releases that share a class; B is 11. */
    private static final Pattern JAVA_11_CLASS =
            Pattern.compile("/\\w*B\\w*/java\\.(?:base|logging|sql|xml)/((?:java|javax|org)/.*)\\.sig");

    private static final Pattern FRAMEWORK_FILE = Pattern.compile(
            "(android|com/android/internal|dalvik|org/json|org/xmlpull|res)/.*|resources\\.arsc|AndroidManifest\\.xml");

    /** Not public API, and their presence breaks R8 and Robolectric's Android 8. */
    private static final Pattern HIDDEN_CLASS =
            Pattern.compile("android/view/DisplayEventReceiver|com/android/modules/");

    public static void main(String[] arguments) throws IOException {
        Path sdk = Path.of(arguments[1]);
        try (FileSystem framework = FileSystems.newFileSystem(Path.of(arguments[0]))) {
            writePlatform(framework, sdk.resolve("platforms/android-" + API_LEVEL));
        }
        writeBuildTools(sdk.resolve("build-tools/" + BUILD_TOOLS_VERSION));
        writePlatformTools(sdk.resolve("platform-tools"));
    }

    private static void writePlatform(FileSystem framework, Path folder) throws IOException {
        Files.createDirectories(folder);
        Map<String, byte[]> javaApi = javaApi();
        Map<String, byte[]> androidApi = frameworkApi(framework);
        androidApi.putAll(javaApi);
        writeJar(folder.resolve("core-for-system-modules.jar"), javaApi);
        writeJar(folder.resolve("android.jar"), androidApi);
        Files.copy(framework.getPath("build.prop"), folder.resolve("build.prop"));
        Files.createFile(folder.resolve("framework.aidl"));
        Files.write(folder.resolve("source.properties"), List.of(
                "AndroidVersion.ApiLevel=" + API_LEVEL,
                "AndroidVersion.IsBaseSdk=true",
                "Layoutlib.Api=15",
                "Layoutlib.Revision=1",
                "Pkg.Revision=1",
                "Platform.Version=16"));
    }

    /** The plugin brings its own aapt2, R8 and signer, and only checks that these files exist. */
    private static void writeBuildTools(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (String tool : List.of("aapt", "aapt2", "aidl", "dexdump", "split-select", "zipalign")) {
            Files.createFile(folder.resolve(tool));
        }
        writeJar(folder.resolve("core-lambda-stubs.jar"), Map.of());
        Files.write(folder.resolve("source.properties"), List.of("Pkg.Revision=" + BUILD_TOOLS_VERSION));
    }

    /** Empty, but without it the plugin warns on every build. */
    private static void writePlatformTools(Path folder) throws IOException {
        Files.createDirectories(folder);
        Files.write(folder.resolve("source.properties"), List.of("Pkg.Revision=" + BUILD_TOOLS_VERSION));
    }

    private static Map<String, byte[]> javaApi() throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        try (FileSystem signatures = FileSystems.newFileSystem(Path.of(System.getProperty("java.home"), "lib/ct.sym"))) {
            for (Path file : filesIn(signatures)) {
                Matcher match = JAVA_11_CLASS.matcher(file.toString());
                if (match.matches()) {
                    classes.put(match.group(1) + ".class", declarationsOf(file));
                }
            }
        }
        return classes;
    }

    private static Map<String, byte[]> frameworkApi(FileSystem framework) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        for (Path file : filesIn(framework)) {
            String name = file.toString().substring(1);
            if (FRAMEWORK_FILE.matcher(name).matches() && !HIDDEN_CLASS.matcher(name).find()) {
                files.put(name, name.endsWith(".class") ? declarationsOf(file) : Files.readAllBytes(file));
            }
        }
        return files;
    }

    private static List<Path> filesIn(FileSystem archive) throws IOException {
        try (Stream<Path> paths = Files.walk(archive.getPath("/"))) {
            return paths.filter(Files::isRegularFile).toList();
        }
    }

    private static byte[] declarationsOf(Path classFile) throws IOException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(Files.readAllBytes(classFile)).accept(new BodyRemover(writer), ClassReader.SKIP_CODE);
        return writer.toByteArray();
    }

    private static void writeJar(Path path, Map<String, byte[]> files) throws IOException {
        try (ZipOutputStream jar = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(path)))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                jar.putNextEntry(new ZipEntry(file.getKey()));
                jar.write(file.getValue());
            }
        }
    }

    /** Leaves the methods that an app could call, each with a body that throws, as in the real android.jar. */
    private static final class BodyRemover extends ClassVisitor {
        BodyRemover(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] exceptions) {
            if ((access & Opcodes.ACC_PRIVATE) != 0 || name.equals("<clinit>") || HIDDEN_CLASS.matcher(descriptor).find()) {
                return null;
            }
            MethodVisitor method = super.visitMethod(access, name, descriptor, signature, exceptions);
            if ((access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) != 0) {
                return method;
            }
            return new MethodVisitor(Opcodes.ASM9, method) {
                @Override
                public void visitEnd() {
                    method.visitCode();
                    method.visitInsn(Opcodes.ACONST_NULL);
                    method.visitInsn(Opcodes.ATHROW);
                    method.visitMaxs(0, 0);
                    method.visitEnd();
                }
            };
        }
    }
}
