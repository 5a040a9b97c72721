@import java.util.Locale
@import queens.support.Message
@import queens.support.text.Excerpt
@param ClassView view
@param Locale locale
!{var subtasks = view.subtasks();}
@if(!subtasks.isEmpty())
  <section>
    <h2>${Message.of("page.by-subtask").in(locale)}</h2>
    @template.means(subtasks, Message.of("page.subtask"), locale)
  </section>
@endif
!{var hardest = view.hardestTests();}
@if(!hardest.isEmpty())
  <section>
    <h2>${Message.of("page.hardest").in(locale)}</h2>
    <div class="cards">
      @for(var test : hardest)
        <figure>
          @template.board(test.input(), locale)
          @if(!test.hidden() && test.input().picture(locale).isEmpty())
            <pre>${Excerpt.withNoteIn(locale, test.input().text().stripTrailing())}</pre>
          @endif
          <figcaption><strong>${Message.of("page.failed-by", test.failures(), view.ran()).in(locale)}</strong><br>${test.name()}<br><span class="muted">${(test.hidden() ? Message.of("page.secret-test", test.number()) : Message.of("page.test-and-answer", test.number(), test.answer().isEmpty() ? Message.of("page.no-output") : Excerpt.line(test.answer(), 30))).in(locale)}</span></figcaption>
        </figure>
      @endfor
    </div>
  </section>
@endif
