<?xml version="1.0" encoding="UTF-8"?>
<quiz>
{{#pools}}
  <question type="category">
    <category><text>$course$/top/{{category}}/{{pool}}</text></category>
  </question>
{{#questions}}
  <question type="{{#numeric}}numerical{{/numeric}}{{^numeric}}multichoice{{/numeric}}">
    <name><text>{{pool}}, variant {{number}}</text></name>
    <questiontext format="html"><text>{{text}}</text></questiontext>
    <generalfeedback format="html"><text>{{explanation}}</text></generalfeedback>
    <defaultgrade>1</defaultgrade>
{{#numeric}}
    <answer fraction="100"><text>{{answer}}</text><tolerance>{{tolerance}}</tolerance></answer>
{{/numeric}}
{{^numeric}}
    <single>true</single>
    <shuffleanswers>true</shuffleanswers>
{{#choices}}
    <answer fraction="{{#right}}100{{/right}}{{^right}}0{{/right}}" format="plain_text"><text>{{choice}}</text></answer>
{{/choices}}
{{/numeric}}
  </question>
{{/questions}}
{{/pools}}
</quiz>
