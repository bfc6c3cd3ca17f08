import { STAT_KEYS } from '@guildhall/rules/pokebot/partner';
import { useTheme } from '@guildhall/sdk';
import { Card, LoadFailure, Section, Skeleton } from '@guildhall/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../api/api';
import { STATS } from '../partner/stats';
import styles from './StatsChart.module.css';

/** Resolves to a data URL, which can be cached without ever having to be revoked. */
async function drawChart(body: Schemas['StatsChartRequest']): Promise<string> {
  const image = await bodyOf(api.client.POST('/pokebot/stats/chart', { body, parseAs: 'blob' }));
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(image);
  });
}

export function StatsChart({ partner }: { partner: Schemas['Partner'] }): ReactNode {
  const { max_hp: hp, attack, defense, special_attack, special_defense, speed } = partner;
  const stats = { hp, attack, defense, special_attack, special_defense, speed };
  const textColor = useTheme().resolved === 'dark' ? 'white' : 'black';
  const chart = useQuery({
    queryKey: ['chart', stats, textColor],
    queryFn: () => drawChart({ ...stats, text_color: textColor }),
    // A POST that gets no answer refetches every query, and so must not be among them.
    staleTime: 'static',
    placeholderData: keepPreviousData,
  });
  const summary = STAT_KEYS.map((stat) => `${STATS[stat].label} ${partner[stat]}`).join(', ');

  return (
    <Card>
      <Section title="Stats" icon={<Radar />}>
        <div className={styles.chart}>
          {chart.isError && <LoadFailure compact title="Failed to draw the chart" query={chart} />}
          {chart.isPending && <Skeleton shape="circle" width="14rem" height="14rem" />}
          {chart.data && <img src={chart.data} alt={`Stats chart: ${summary}`} />}
        </div>
      </Section>
    </Card>
  );
}
