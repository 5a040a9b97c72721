package queens.checker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.zip.ZipEntry;

/**
 * The last step of a Kotlin build, a program of its own that runs inside the sandbox: {@code PROGRAM.jar START.jar}.
 * The compiler names a main class only for a top-level {@code main}, so this also looks for one in an object, and writes a
 * jar that starts there. It runs none of the program's code, and may use only the JDK.
 */
final class KotlinStart {
    private KotlinStart() {}

    public static void main(String[] arguments) throws IOException {
        String main = mainClass(Path.of(arguments[0]));
        if (main.isEmpty()) {
            System.err.println("error: there is no fun main(), at the top level or in an object with @JvmStatic");
            System.exit(1);
        }
        java.util.jar.Manifest manifest = new java.util.jar.Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, main);
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, arguments[0]);
        new JarOutputStream(Files.newOutputStream(Path.of(arguments[1])), manifest).close();
    }

    private static String mainClass(Path program) throws IOException {
        try (java.util.jar.JarFile jar = new java.util.jar.JarFile(program.toFile());
                java.net.URLClassLoader loader = new java.net.URLClassLoader(
                        new java.net.URL[] {program.toUri().toURL()}, null)) {
            String named = jar.getManifest().getMainAttributes().getValue(Attributes.Name.MAIN_CLASS);
            return named != null
                    ? named
                    : jar.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.endsWith(".class")
                                    && !name.startsWith("kotlin/")
                                    && !name.startsWith("META-INF/"))
                            .map(name ->
                                    name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
                            .filter(name -> hasMain(name, loader))
                            .findFirst()
                            .orElse("");
        }
    }

    private static boolean hasMain(String name, ClassLoader loader) {
        try {
            return java.lang.reflect.Modifier.isStatic(Class.forName(name, false, loader)
                    .getMethod("main", String[].class)
                    .getModifiers());
        } catch (ReflectiveOperationException | LinkageError none) {
            return false;
        }
    }
}
