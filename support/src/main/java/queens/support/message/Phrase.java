package queens.support.message;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import queens.support.Message;
import queens.support.Wording;
import queens.support.text.Excerpt;

/** An argument of a message that is put together from others. */
interface Phrase extends Wording {

    record Joined(Message separator, List<?> parts) implements Phrase {
        @Override
        public String in(Locale locale) {
            return parts.stream()
                    .map(part -> Wording.of(part, locale))
                    .collect(Collectors.joining(separator.in(locale)));
        }
    }

    record Line(Message message, int maxLength) implements Phrase {
        @Override
        public String in(Locale locale) {
            return Excerpt.line(message.in(locale), maxLength);
        }
    }

    record Renamed(Message message, String name, Message instead) implements Phrase {
        @Override
        public String in(Locale locale) {
            return message.in(locale).replace(name, instead.in(locale));
        }
    }

    record Edited(Message message, UnaryOperator<String> edit) implements Phrase {
        @Override
        public String in(Locale locale) {
            return edit.apply(message.in(locale));
        }
    }

    record Escaped(Message message) implements Phrase {
        @Override
        public String in(Locale locale) {
            return Excerpt.name(message.in(locale));
        }
    }
}
