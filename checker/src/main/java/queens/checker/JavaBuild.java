package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * The Java compile step, a program of its own that runs inside the sandbox: {@code JAR [FLAG...] -- SOURCE...}.
 * Unlike javac it lets any file hold any public class, and it finds the class with {@code main}. It writes a jar, so
 * that no class name has to be a file name. It may use only the JDK.
 */
final class JavaBuild implements TaskListener {
    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
    private final JavacTask task;
    private final JavaFileObject entry;
    private String mainClass = "";
    private int mainRank = -1;

    private JavaBuild(List<String> flags, List<String> files) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager standard = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
        standard.setLocation(StandardLocation.CLASS_PATH, List.of());
        List<JavaFileObject> sources = new ArrayList<>();
        for (String file : files) {
            sources.add(new Source(file, Files.readString(Path.of(file))));
        }
        entry = sources.get(0);
        List<String> options = new ArrayList<>(flags);
        options.add("-proc:none");
        task = (JavacTask) compiler.getTask(null, new ClassesInMemory(standard, classes), null, options, null, sources);
        task.setLocale(Locale.ROOT);
    }

    public static void main(String[] arguments) throws IOException {
        List<String> words = List.of(arguments);
        int divider = words.indexOf("--");
        JavaBuild build = new JavaBuild(words.subList(1, divider), words.subList(divider + 1, words.size()));
        build.task.addTaskListener(build);
        if (!build.task.call()) {
            System.exit(1);
        }
        if (build.mainClass.isEmpty()) {
            System.err.println("error: no class has the method public static void main(String[] args)");
            System.exit(1);
        }
        build.writeJar(Path.of(words.get(0)));
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null) {
            findMain(
                    event.getTypeElement(),
                    entry.toUri().equals(event.getSourceFile().toUri()));
        }
    }

    /** Prefers the entry file, then a class named Main, then a public class, then the first. */
    private void findMain(TypeElement type, boolean inEntry) {
        int rank = (inEntry ? 4 : 0)
                + (type.getSimpleName().contentEquals("Main") ? 2 : 0)
                + (type.getModifiers().contains(Modifier.PUBLIC) ? 1 : 0);
        for (Element member : type.getEnclosedElements()) {
            if (member instanceof ExecutableElement method && isMain(method) && rank > mainRank) {
                mainRank = rank;
                mainClass = task.getElements().getBinaryName(type).toString();
            } else if (member instanceof TypeElement nested) {
                findMain(nested, inEntry);
            }
        }
    }

    private static boolean isMain(ExecutableElement method) {
        String parameters = method.getParameters().stream()
                .map(parameter -> parameter.asType().toString())
                .collect(Collectors.joining(","));
        boolean takesArguments = parameters.equals("java.lang.String[]") || parameters.equals("java.lang.String...");
        // Java 25 also starts an instance method, and one with no parameters.
        boolean starts = Runtime.version().feature() >= 25
                ? (takesArguments || parameters.isEmpty())
                        && !method.getModifiers().contains(Modifier.PRIVATE)
                : takesArguments && method.getModifiers().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC));
        return starts
                && method.getSimpleName().contentEquals("main")
                && method.getReturnType().toString().equals("void");
    }

    private void writeJar(Path file) throws IOException {
        java.util.jar.Manifest manifest = new java.util.jar.Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, mainClass);
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file), manifest)) {
            for (Map.Entry<String, ByteArrayOutputStream> compiled : classes.entrySet()) {
                jar.putNextEntry(new ZipEntry(compiled.getKey().replace('.', '/') + ".class"));
                compiled.getValue().writeTo(jar);
            }
        }
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(String name, String text) {
            super(Path.of(name).toUri(), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }

    private static final class ClassesInMemory extends ForwardingJavaFileManager<JavaFileManager> {
        private final Map<String, ByteArrayOutputStream> classes;

        ClassesInMemory(JavaFileManager standard, Map<String, ByteArrayOutputStream> classes) {
            super(standard);
            this.classes = classes;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return classes.computeIfAbsent(name, any -> new ByteArrayOutputStream());
                }
            };
        }
    }
}
