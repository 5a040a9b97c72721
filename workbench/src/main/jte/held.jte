@import java.util.Locale
@import queens.support.Message
@import queens.support.text.Excerpt
@import queens.workbench.grade.Grade
@param ClassView view
@param Locale locale
@if(!view.book().held().isEmpty())
  <section id="held">
    <h2>${Message.of("page.held", view.book().held().size()).in(locale)}</h2>
    <p class="muted">${Message.of("page.held-how").in(locale)}</p>
    @for(var group : view.book().byHold())
      <div class="notice">
        <p>
          @for(Grade grade : group.getValue())
            <button class="chip" data-open="student-${view.number(grade)}">${Message.of("page.held-student", Excerpt.line(grade.title(), 40), grade.provisional().map(java.math.BigDecimal::toPlainString).orElse("?")).in(locale)}</button>
          @endfor
        </p>
        <p>${group.getKey().describe().in(locale)}</p>
      </div>
    @endfor
  </section>
@endif
