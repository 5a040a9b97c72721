package queens.workbench.grade.sheet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.ss.usermodel.Comment;
import org.apache.poi.ss.util.CellAddress;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.apache.poi.xssf.extractor.XSSFEventBasedExcelExtractor;
import org.apache.xmlbeans.XmlException;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.archive.Archives;
import queens.support.sheet.SheetLimits;
import queens.support.sheet.Spreadsheet;

/** Counts an .xlsx file's cells as they stream by, since loading a large one takes seconds. */
final class XlsxLimits implements XSSFSheetXMLHandler.SheetContentsHandler {
    private final SheetLimits limits;

    private XlsxLimits(SheetLimits limits) {
        this.limits = limits;
    }

    static void require(byte[] file, String name) throws IOException {
        SheetLimits limits = new SheetLimits(name);
        limits.requireUnpacked(Archives.inspect(
                name,
                file,
                parts -> parts.values().stream()
                        .mapToDouble(Archives.Packed::size)
                        .sum()));
        try (var extractor = new XSSFEventBasedExcelExtractor(OPCPackage.open(new ByteArrayInputStream(file)))) {
            var texts = new ReadOnlySharedStringsTable(extractor.getPackage());
            for (Iterator<InputStream> sheets = new XSSFReader(extractor.getPackage()).getSheetsData();
                    sheets.hasNext(); ) {
                try (InputStream sheet = sheets.next()) {
                    limits.startSheet();
                    extractor.processSheet(new XlsxLimits(limits), null, null, texts, sheet);
                }
            }
        } catch (PastLimit e) {
            throw e.refusal;
        } catch (IOException | OpenXML4JException | XmlException | SAXException | RuntimeException e) {
            throw new RequestException(Message.of("office.not-a-workbook", name), e);
        }
    }

    @Override
    public void cell(@Nullable String reference, @Nullable String text, @Nullable Comment comment) {
        // A cell need not state its place. It is then counted when the workbook is loaded.
        if (reference != null && text != null && !Spreadsheet.trim(text).isEmpty()) {
            CellAddress address = new CellAddress(reference);
            try {
                limits.count(address.getRow(), address.getColumn(), text);
            } catch (MessageException e) {
                throw new PastLimit(e);
            }
        }
    }

    @Override
    public void startRow(int row) {}

    @Override
    public void endRow(int row) {}

    /** Carries a refusal out of the parser. */
    private static final class PastLimit extends RuntimeException {
        private static final long serialVersionUID = 1;
        final MessageException refusal;

        PastLimit(MessageException refusal) {
            super(refusal);
            this.refusal = refusal;
        }
    }
}
