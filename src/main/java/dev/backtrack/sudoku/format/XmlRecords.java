package dev.backtrack.sudoku.format;

import dev.backtrack.refusal.InvalidPuzzleException;
import java.io.IOException;
import java.io.Reader;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The games of an OpenSudoku file. DTDs and external entities are off. */
final class XmlRecords extends Records {
    private static final Pattern START = Pattern.compile("\\s*+<(\\?xml|!|opensudoku|game)", Pattern.CASE_INSENSITIVE);
    /** The parser keeps every name that it has met, and the elements that are open. */
    private static final int MAX_NAMES = 1000;

    private static final int MAX_DEPTH = 20;

    private final BoundedReader text;
    private final ReadOptions options;
    private final Set<String> names = new HashSet<>();
    private @Nullable XMLStreamReader xml;
    private long line = 1;

    XmlRecords(Reader text, ReadOptions options) {
        this.text = new BoundedReader(text);
        this.options = options;
    }

    static boolean isXml(String head) {
        return START.matcher(head).lookingAt();
    }

    @Override
    boolean advance() throws IOException {
        try {
            xml = xml == null ? open() : xml;
            line = xml.getLocation().getLineNumber();
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                visit(xml);
            } else if (xml.getEventType() == XMLStreamConstants.DTD) {
                throw new InvalidPuzzleException("XML with a DOCTYPE is not read, so remove it");
            }
            return xml.hasNext();
        } catch (XMLStreamException e) {
            line = e.getLocation() == null
                    ? line
                    : Math.max(line, e.getLocation().getLineNumber());
            add(Entry.failed(line, "the XML is broken at line " + line + "; nothing after it was read"));
        } catch (InvalidPuzzleException e) {
            add(Entry.failed(line, "at line " + line + ", " + e.reason() + "; nothing after it was read"));
        }
        return false;
    }

    private void visit(XMLStreamReader element) {
        names.add(element.getLocalName());
        IntStream.range(0, element.getAttributeCount()).forEach(i -> names.add(element.getAttributeLocalName(i)));
        if (names.size() > MAX_NAMES) {
            throw new InvalidPuzzleException("the XML has too many different names to be an OpenSudoku file");
        }
        if (element.getLocalName().equals("game")) {
            text.startRecord();
            String data = element.getAttributeValue(null, "data");
            add(
                    data == null
                            ? Entry.failed(line, "the game at line " + line + " has no data attribute")
                            : Entry.ofField(line, data, options));
        }
    }

    private XMLStreamReader open() throws XMLStreamException, IOException {
        // The declaration must come first, but pasted files often start with an empty line.
        text.mark(1);
        for (int c = text.read(); Character.isWhitespace(c); c = text.read()) {
            text.mark(1);
        }
        text.reset();
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        factory.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
        return factory.createXMLStreamReader(text);
    }
}
