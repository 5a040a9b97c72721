package queens.workbench.report;

import java.util.Locale;
import queens.workbench.verify.SuiteAudit;

/** The reports of an audit of any problem. The API's own methods take only 2n-queens and n-queens. */
public final class AuditReports {
    private AuditReports() {}

    public static String csv(SuiteAudit audit, Locale locale) {
        return CsvReport.of(audit, locale);
    }

    public static String json(SuiteAudit audit, Locale locale) {
        return JsonReport.of(audit, locale);
    }

    public static String html(SuiteAudit audit, Locale locale) {
        return HtmlReport.of(audit, locale);
    }
}
