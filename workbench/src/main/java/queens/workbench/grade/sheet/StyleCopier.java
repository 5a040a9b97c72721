package queens.workbench.grade.sheet;

import java.util.HashMap;
import java.util.Map;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Color;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFColor;
import org.apache.poi.xssf.usermodel.XSSFFont;
import org.jspecify.annotations.Nullable;

/** Makes a workbook's cell styles again in one of the other format, each once. */
final class StyleCopier {
    private final Workbook from;
    private final Workbook to;
    private final Map<Short, CellStyle> styles = new HashMap<>();
    private final Map<Integer, Font> fonts = new HashMap<>();

    StyleCopier(Workbook from, Workbook to) {
        this.from = from;
        this.to = to;
    }

    CellStyle copyOf(CellStyle style) {
        return styles.computeIfAbsent(style.getIndex(), any -> create(style));
    }

    private CellStyle create(CellStyle style) {
        CellStyle copy = to.createCellStyle();
        // Chinese Excel's built-in date formats have a number, and no text.
        String format = style.getDataFormatString();
        copy.setDataFormat(
                format == null || format.startsWith("reserved-")
                        ? style.getDataFormat()
                        : to.createDataFormat().getFormat(format));
        copy.setFont(fonts.computeIfAbsent(style.getFontIndex(), index -> create(from.getFontAt(index))));
        copy.setAlignment(style.getAlignment());
        copy.setVerticalAlignment(style.getVerticalAlignment());
        copy.setWrapText(style.getWrapText());
        copy.setBorderTop(style.getBorderTop());
        copy.setBorderBottom(style.getBorderBottom());
        copy.setBorderLeft(style.getBorderLeft());
        copy.setBorderRight(style.getBorderRight());
        copy.setFillPattern(style.getFillPattern());
        copy.setFillForegroundColor(inPalette(style.getFillForegroundColorColor(), style.getFillForegroundColor()));
        return copy;
    }

    private Font create(Font font) {
        Font copy = to.createFont();
        copy.setFontName(font.getFontName());
        copy.setFontHeight(font.getFontHeight());
        copy.setBold(font.getBold());
        copy.setItalic(font.getItalic());
        copy.setStrikeout(font.getStrikeout());
        copy.setUnderline(font.getUnderline());
        copy.setColor(inPalette(font instanceof XSSFFont xml ? xml.getXSSFColor() : null, font.getColor()));
        return copy;
    }

    /** An .xls file has only the colours of its palette. */
    private short inPalette(@Nullable Color colour, short index) {
        byte[] rgb = colour instanceof XSSFColor xml ? xml.getRGBWithTint() : null;
        return rgb != null && to instanceof HSSFWorkbook old
                ? old.getCustomPalette()
                        .findSimilarColor(rgb[0], rgb[1], rgb[2])
                        .getIndex()
                : index;
    }
}
