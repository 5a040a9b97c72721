package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import queens.testing.Fixtures;
import queens.testing.Needs;
import queens.workbench.BuiltIn;

/** The pages in headless Chromium. */
class BrowserIT {
    private static final String MARKUP = "<img src=x onerror=document.title='owned'></script><b>";

    @TempDir
    static Path dir;

    private static ChromeDriver browser;

    @BeforeAll
    static void writePages() throws IOException {
        Fixtures.write(
                dir,
                "c/1001.c",
                Fixtures.example("wrong_answer/one_colour.c"),
                "c/1002.c",
                Fixtures.example("accepted/backtracking.c"),
                "c/1003.c",
                "#warning \"" + MARKUP + "\"\nint puts(const char *); int main(void) { puts(\"" + MARKUP + "\"); }",
                "roster.csv",
                "id,name\n1001,张三\n1002,Bob\n1003,\"" + MARKUP + "\"\n1004,Dan\n",
                "weak/1.in",
                Fixtures.OPEN_4,
                "weak/1.ans",
                "2");
        Cli.judge("grade", dir.resolve("c"), "--roster", dir.resolve("roster.csv"), "--html", dir.resolve("grade.html"))
                .expect(0);
        Cli.judge("check", dir.resolve("c/1003.c"), "--html", dir.resolve("check.html"))
                .expect(1);
        Cli.run("verify", dir.resolve("weak"), "--html", dir.resolve("verify.html"))
                .expect(1);
    }

    /** One browser serves every test, since it takes seconds to start. */
    @BeforeAll
    static void start() {
        var options = new ChromeOptions()
                .setBinary(Needs.program("chromium").toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--window-size=1366,900");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Needs.program("chromedriver").toFile())
                        .build(),
                options);
    }

    @BeforeEach
    void forgetTheLastPage() {
        browser.get("about:blank");
        browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
        }
    }

    private void open(String page) {
        browser.get(dir.resolve(page).toUri().toString());
    }

    private WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private List<String> ids() {
        return browser.findElements(By.cssSelector("#grid tbody th")).stream()
                .filter(WebElement::isDisplayed)
                .map(cell -> cell.getText().substring(0, 4))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"en,1366,true", "zh,1366,true", "en,390,false", "zh,390,false"})
    void aPairIsMarkedAndFitsTheScreen(String language, int width, boolean sideBySide) throws IOException {
        String program = Fixtures.example("accepted/backtracking.c");
        Fixtures.write(
                dir, "twins/amy.c", program, "twins/bob.c", "// " + MARKUP + "\n" + program.replace("ways", "total"));
        Cli.judge("grade", dir.resolve("twins"), "--html", dir.resolve("twins.html"), "--lang", language)
                .expect(0);
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        open("twins.html");
        find(".flags summary").click();
        var sides = browser.findElements(By.cssSelector(".pair pre"));
        assertThat(sides.get(1).getText()).contains(MARKUP);
        assertThat(sides.get(1).findElements(By.tagName("mark")))
                .anyMatch(mark -> mark.getText().contains("total"));
        assertThat(sides.get(0).getRect().getY() == sides.get(1).getRect().getY())
                .isEqualTo(sideBySide);
        assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(width);
    }

    @ParameterizedTest
    @CsvSource({"en,1366,held", "zh,1366,暂缓", "en,390,held", "zh,390,暂缓"})
    void aLabShowsItsHeldMarksFirstAndFitsTheScreen(String language, int width, String held) throws IOException {
        Path lab = Arithmetic.write(dir.resolve("lab"));
        Fixtures.write(
                lab.resolve("class"),
                "1001/sum.c",
                Arithmetic.NEARLY_SUM,
                "1001/larger.c",
                Arithmetic.LARGER,
                "1002/a.c",
                Arithmetic.PRODUCT,
                "1003/photo-of-my-program-as-it-ran.jpg",
                "\0");
        Cli.judge(
                        "grade",
                        lab.resolve("class"),
                        "--assignment",
                        lab.resolve("lab.yaml"),
                        "--html",
                        lab.resolve("class.html"),
                        "--student-pages",
                        lab.resolve("back"),
                        "--lang",
                        language)
                .expect(0);
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        open("lab/class.html");
        assertThat(find("#held").getText()).contains("Cy Voss", "photo-of-my-program");
        assertThat(find("#held").getRect().getY())
                .isLessThan(find(".tiles").getRect().getY());
        assertThat(find("#grid tbody tr:last-child").getText()).contains(held);
        find("#grid thead th:nth-child(5) button").click();
        assertThat(ids()).endsWith("1002");
        assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(width);
        find("#held button").click();
        assertThat(find("dialog[open]").getText()).contains("Cy Voss", held);
        open("lab/back/1001-Ada-Quill.html");
        assertThat(find("h1").getText()).contains("Lab 3", "Ada Quill");
        assertThat(find(".parts").getText())
                .containsSubsequence("sum", "13.33 / 20", "product", "0 / 30", "larger", "50 / 50");
        assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(width);
    }

    @Test
    void theGridSortsAndFilters() {
        open("grade.html");
        find("#grid thead th:nth-child(3) button").click();
        assertThat(ids()).containsExactly("1003", "1004", "1001", "1002");
        find("#grid thead th:nth-child(3) button").click();
        assertThat(ids()).startsWith("1002", "1001");
        find("#verdict").sendKeys("WA");
        assertThat(ids()).containsExactly("1001", "1003");
        find("#search").sendKeys("one colour");
        assertThat(ids()).containsExactly("1001");
        assertThat(find("#shown").getText()).isEqualTo("1 of 4 match");
    }

    @Test
    void aChinesePageFiltersAndCountsInChinese() throws IOException {
        Cli.judge(
                        "grade",
                        dir.resolve("c"),
                        "--roster",
                        dir.resolve("roster.csv"),
                        "--html",
                        dir.resolve("zh.html"),
                        "--lang",
                        "zh")
                .expect(0);
        open("zh.html");
        assertThat(find("html").getDomAttribute("lang")).isEqualTo("zh-Hans");
        assertThat(find("h1").getText()).isEqualTo("班级成绩");
        find("#search").sendKeys("未交");
        assertThat(ids()).containsExactly("1004");
        assertThat(find("#shown").getText()).isEqualTo("4 人中有 1 人符合");
    }

    @Test
    void aLargeClassShowsItsFirstRowsUntilAsked() throws IOException {
        var roster = new StringBuilder("id\n");
        for (int id = 1001; id <= 1101; id++) {
            roster.append(id).append('\n');
        }
        Cli.judge(
                        "grade",
                        dir.resolve("c"),
                        "--tests",
                        dir.resolve("weak"),
                        "--roster",
                        Files.writeString(dir.resolve("large.csv"), roster),
                        "--html",
                        dir.resolve("large.html"))
                .expect(0);
        open("large.html");
        assertThat(ids()).hasSize(40);
        find("#search").sendKeys("1101");
        assertThat(find("#grid tbody tr:last-child").isDisplayed()).isTrue();
        find("#search").sendKeys(Keys.BACK_SPACE.toString().repeat(4));
        assertThat(find("#grid tbody tr:last-child").isDisplayed()).isFalse();
        find("#brief").click();
        assertThat(find("#grid tbody tr:last-child").isDisplayed()).isTrue();
    }

    @Test
    void aNameOpensTheStudent() {
        open("grade.html");
        find("#grid tbody button").click();
        assertThat(find("dialog[open]").getText()).contains("张三", "counts one colour only", "EXPECTED", "in_falling");
        assertThat(find("dialog[open] svg").isDisplayed()).isTrue();
        find("dialog[open] button").sendKeys(Keys.ESCAPE);
        assertThat(browser.findElements(By.cssSelector("dialog[open]"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"grade.html", "check.html"})
    void markupStaysTextAndNothingIsLoaded(String page) {
        open(page);
        assertThat(find("main").getDomProperty("textContent")).contains("puts(\"" + MARKUP, "#warning \"" + MARKUP);
        assertThat(find(page.equals("grade.html") ? "#student-2 .output .at td" : ".output .at td")
                        .getDomProperty("textContent"))
                .isEqualTo(MARKUP);
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();
        assertThat(browser.getTitle()).endsWith("queens");
        assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
                .isEqualTo(0L);
        assertThat(find("footer").getText())
                .contains(
                        "built-in 2n-queens suite",
                        "1 s, 512 MiB",
                        "-O2",
                        Cli.HAS_SANDBOX ? "confined by Landlock" : "not confined",
                        "queens " + BuiltIn.version());
    }

    @Test
    void theAuditDrawsTestsAndSurvivors() {
        open("verify.html");
        assertThat(browser.findElements(By.cssSelector("#tests svg"))).hasSize(1);
        assertThat(find("#survivors").getText()).contains("ignores the blocked cells");
        assertThat(find("#survivors svg").isDisplayed()).isTrue();
    }
}
