@import java.util.Locale
@import queens.support.Message
@import queens.support.text.Excerpt
@import queens.workbench.grade.Grade
@param ClassView view
@param Locale locale
!{var groups = view.book().byKind();}
<section>
  <h2>${Message.of("page.by-mistake").in(locale)}</h2>
  @if(groups.isEmpty())
    <p>${Message.of("page.all-accepted").in(locale)}</p>
  @endif
  <div class="groups">
    @for(var group : groups)
      <details>
        <summary><b>${group.getValue().size()}</b> ${group.getKey().in(locale)}</summary>
        <p>
          @for(Grade grade : group.getValue())
            <button class="chip" data-open="student-${view.number(grade)}">${Excerpt.line(grade.title(), 40)}</button>
          @endfor
        </p>
      </details>
    @endfor
  </div>
</section>
