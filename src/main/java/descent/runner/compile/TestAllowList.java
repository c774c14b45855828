package descent.runner.compile;

import java.util.regex.Pattern;

/**
 * What a student's suite may use, beside the {@link AllowList}. The test libraries can reach files
 * and reflection, so only their plain parts are named. Chance and the clock are taken away, so that
 * the same seed gives the same verdict.
 */
final class TestAllowList {
  private static final String ASSERTJ = "org\\.assertj\\.core\\.api\\.";

  private static final Pattern ASSERTIONS =
      Pattern.compile(
          ASSERTJ
              + "((Abstract)?(|Boolean|Integer|Long|Float|Double|BigDecimal|String|CharSequence|Object"
              + "|(Universal|Generic)?Comparable|(Boolean|Int|Long|Double|Object)(2D)?Array|List"
              + "|Collection|Iterable|IterableSize|Map|Optional\\w*|Throwable(Type)?|NotThrown)Assert"
              + "|ThrowableAssertAlternative)\\."
              + "((is|has|contains|doesNot|satisfies|withMessage)\\w*|(starts|ends)With|matches|zipSatisfy"
              + "|(all|any|none)(Match|Satisfy)|as|describedAs|withFailMessage|overridingErrorMessage"
              + "|first|last|element|singleElement|size|map|extracting|filteredOn"
              + "|using(Element)?Comparator(WithPrecision)?)");

  private static final Pattern MEMBERS =
      Pattern.compile(
          String.join(
              "|",
              "descent\\.subjects\\.Given\\.\\w+",
              ASSERTJ
                  + "Assertions(For\\w+Types)?\\.(assertThat(|ThrownBy|Code|ExceptionOfType|\\w*Exception)"
                  + "|catchThrowable|fail|within|withinPercentage|withPrecision|offset|byLessThan|atIndex|entry)",
              "org\\.assertj\\.core\\.data\\.(Offset|Percentage)\\.\\w+",
              "org\\.junit\\.jupiter\\.api\\.(Assertions\\.(?!assertTimeout)|Assumptions\\.)\\w+",
              "org\\.junit\\.jupiter\\.api\\.(Dynamic(Test|Container)|Named|RepetitionInfo)\\.\\w+",
              "org\\.junit\\.jupiter\\.api\\.TestInfo\\.getDisplayName",
              "org\\.junit\\.jupiter\\.params\\.provider\\.Arguments\\.\\w+",
              "net\\.jqwik\\.api\\.(Arbitrar(y|ies)|Combinators|Assume|Tuple|RandomDistribution|EdgeCases\\$Config"
                  + "|arbitraries\\.(Integer|Long|Float|Double|BigDecimal|List|Set|Array|Sizable|Streamable|Numerical)Arbitrary"
                  + "|statistics\\.Statistics(Collector|Coverage)?)(\\$\\w+)?\\.\\w+"));

  /** These read fields by name, make objects of any class, or draw with no seed. */
  private static final Pattern EXCEPT_MEMBERS =
      Pattern.compile(
          ".*\\.(\\w*(Field|Propert|Xml|Recursive|StackTrace)\\w*\\(.*|(extracting|filteredOn)\\(\\[?Ljava/lang/String;.*"
              + "|(forType|traverse|defaultFor|sample|sampleStream)\\(.*)");

  /** Of what other exercises may call. A subclass can inherit the first two. */
  private static final Pattern UNREPEATABLE =
      Pattern.compile(
          String.join(
              "|",
              ".*\\.(getStackTrace|intern)\\(\\).*",
              "java\\.lang\\.(System\\.(nanoTime|currentTimeMillis)|(Strict)?Math\\.random)\\(.*",
              "java\\.util\\.(\\w*Random\\.<init>\\(\\)V|Collections\\.shuffle\\(Ljava/util/List;\\)V)",
              "java\\.util\\.(UUID|Date|\\w*Calendar|concurrent\\.ThreadLocalRandom)\\..*",
              "java\\.util\\.random\\..*\\.(of|getDefault)\\(.*",
              "org\\.apache\\.commons\\.math3\\.(random|distribution|genetics)\\..*",
              "org\\.apache\\.commons\\.math3\\.util\\.(FastMath\\.random|MathArrays\\.shuffle)\\(.*"));

  private static final Pattern ANNOTATIONS =
      Pattern.compile(
          String.join(
              "|",
              "java\\.lang\\.\\w+",
              "org\\.junit\\.jupiter\\.api\\.(Test|RepeatedTest|Nested|DisplayName|Disabled|Tags?|(Before|After)(Each|All))",
              "org\\.junit\\.jupiter\\.api\\.(TestFactory|Order|Test(Method|Class)Order|TestInstance|Timeout|DisplayNameGeneration)",
              "org\\.junit\\.jupiter\\.params\\.(ParameterizedTest|provider\\.(Value|Csv|Method|Enum)Source)",
              "net\\.jqwik\\.api\\.(Property|PropertyDefaults|Example|ForAll|From|Provide|Label|Group|Disabled|Report|Tag"
                  + "|constraints\\.(?!UseType)\\w+|lifecycle\\.(Before|After)(Try|Property|Example))"));

  /** The classes that those annotations name, which only sort or name the tests. */
  private static final Pattern NAMED_BY_ANNOTATIONS =
      Pattern.compile(
          "org\\.junit\\.jupiter\\.api\\.((Method|Class)Orderer\\$(?!Random)|DisplayNameGenerator\\$)\\w+");

  /** JUnit turns a text into any other class by calling its constructor, which may open a file. */
  private static final Pattern FROM_TEXT =
      Pattern.compile(
          "[a-z]+|descent\\.core\\..*|java\\.util\\.(List|Set|Map)|java\\.lang\\.(Boolean|Integer|Long|Float|Double|String)");

  private TestAllowList() {}

  /** A method's descriptor begins with its bracket. */
  static boolean adds(String className, String member, String descriptor) {
    String name = className + "." + member;
    return (MEMBERS.matcher(name).matches() || ASSERTIONS.matcher(name).matches())
        && !EXCEPT_MEMBERS.matcher(name + descriptor).matches();
  }

  static boolean takesAway(String className, String member, String descriptor) {
    return UNREPEATABLE.matcher(className + "." + member + descriptor).matches();
  }

  static boolean allowsAnnotation(String className) {
    return ANNOTATIONS.matcher(className).matches();
  }

  static boolean allowsInAnnotation(String className) {
    return NAMED_BY_ANNOTATIONS.matcher(className).matches();
  }

  static boolean allowsFromText(String className) {
    return FROM_TEXT.matcher(className).matches();
  }
}
